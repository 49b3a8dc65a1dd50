import type { Bundle, HttpRequestOptions, ZObject } from 'zapier-platform-core';

export type Request = Pick<HttpRequestOptions, 'method' | 'headers' | 'params' | 'body'>;

const USUAL_WAIT_SECONDS = 30;

/** Calls Unseen. A refusal's `detail` says what to do about it, so that is what the Zap's history shows. */
export async function call<Answer>(
  z: ZObject,
  { authData }: Pick<Bundle, 'authData'>,
  path: string,
  options: Request = {},
): Promise<Answer> {
  const response = await z.request({
    ...options,
    url: `${new URL(authData.address!.trim()).origin}/v1${path}`,
    headers: { ...options.headers, authorization: `Bearer ${authData.token!.trim()}` },
    skipThrowForStatus: true,
  });
  // A webhook may have been deleted on Unseen's own page, and the Zap must still turn off.
  const isAlreadyGone = options.method === 'DELETE' && response.status === 404;
  if (response.status < 400 || isAlreadyGone) return response.data as Answer;
  const { detail = `The server answered ${response.status}. Check the address of your Unseen.`, code } =
    response.data ?? {};
  // Zapier tries a throttled step again by itself, as it does after a 429. Sending a record twice changes nothing.
  if (response.status === 503)
    throw new z.errors.ThrottledError(detail, Number(response.getHeader('retry-after')) || USUAL_WAIT_SECONDS);
  throw new z.errors.Error(detail, code, response.status);
}

export function workflowPath({ inputData }: Pick<Bundle, 'inputData'>): string {
  return `/workflows/${encodeURIComponent(String(inputData.workflow))}`;
}
