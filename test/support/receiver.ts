import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

/** A receiver of webhooks on loopback, which keeps all that it is sent. A test changes `respond` to make it fail. */
export async function startReceiver() {
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    const received = { path: request.url!, headers: request.headers, body };
    receiver.got.push(received);
    receiver.respond(response, received);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const receiver = {
    port,
    url: `http://127.0.0.1:${port}/secret-path`,
    got: [] as Received[],
    respond: (response: ServerResponse, _received: Received): unknown => response.end(),
    close: () => server.close().closeAllConnections(),
  };
  return receiver;
}
