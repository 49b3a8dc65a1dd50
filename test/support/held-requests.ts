import { request } from 'node:http';

/** Posts all of a JSON body but its last byte, so that the request stays under way until the test lets it go on. */
export function holdRequest(url: string, token: string, body: unknown) {
  const bytes = Buffer.from(JSON.stringify(body));
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
    'content-length': bytes.length,
  };
  const sending = request(url, { method: 'POST', headers, agent: false });
  const status = new Promise<number | undefined>((resolve) =>
    sending.on('response', (response) => resolve(response.resume().statusCode)).on('error', () => resolve(undefined)),
  );
  const written = new Promise((resolve) => sending.write(bytes.subarray(0, -1), resolve));
  return { status, written, finish: () => void sending.end(bytes.subarray(-1)), hangUp: () => void sending.destroy() };
}
