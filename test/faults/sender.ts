import { setTimeout as pause } from 'node:timers/promises';
import type { Ledger } from './ledger.ts';
import type { Rig } from './rig.ts';

export type Send = ReturnType<typeof sender>;

/** The status of a request that got no answer. */
const UNANSWERED = 0;
const TRIES = 100;

export const isInDoubt = (status: number) => [UNANSWERED, 429, 503].includes(status);

/** Sends as a workflow tool does: the same request again after a broken connection, a 429 or a 503. */
export function sender(worker: Pick<Rig, 'url'>, ledger: Ledger, token: string) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const attempt = async (method: string, path: string, body: unknown) => {
    const url = (await worker.url()) + path;
    try {
      const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
      return { status: response.status, text: await response.text() };
    } catch {
      return { status: UNANSWERED, text: '' };
    }
  };

  /** Any last status but those expected is a breach. */
  return async (expected: number[], method: string, path: string, body?: unknown, tries = TRIES) => {
    for (let tried = 1; ; tried++) {
      const { status, text } = await attempt(method, path, body);
      ledger.statuses.push(status);
      if (isInDoubt(status) && tried < tries) {
        await pause(Math.min(100 * tried, 500));
        continue;
      }
      const gaveUp = isInDoubt(status) && tries < TRIES;
      ledger.check('answers', gaveUp || expected.includes(status), `${method} ${path} got ${status} ${text}`);
      return { status, ok: status >= 200 && status < 300, body: JSON.parse(text || '{}'), tried };
    }
  };
}
