import { createHmac, timingSafeEqual } from 'node:crypto';

type Headers = Record<string, string | string[] | undefined>;

const MOST_SECONDS_OLD = 5 * 60;

/** Checks a Standard Webhooks signature. A community node may have no dependencies, so it cannot use their library. */
export function isSigned(secret: string, headers: Headers, body: Buffer): boolean {
  const { 'webhook-id': id, 'webhook-timestamp': sentAt, 'webhook-signature': signatures = '' } = headers;
  const isFresh = Math.abs(Date.now() / 1000 - Number(sentAt)) <= MOST_SECONDS_OLD;
  const key = Buffer.from(secret.replace('whsec_', ''), 'base64');
  const expected = createHmac('sha256', key).update(`${id}.${sentAt}.`).update(body).digest();
  const given = String(signatures)
    .split(' ')
    .map((signature) => Buffer.from(signature.replace('v1,', ''), 'base64'));
  return isFresh && given.some((one) => one.length === expected.length && timingSafeEqual(one, expected));
}
