import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { server as shared } from './api.ts';

type Reply = [status: number, body: object];

/** Stands where Neon's proxy would. A query goes on to the shared database, unless `replyTo` answers it. */
export async function startProxy(replyTo: (query: string) => Reply | undefined | Promise<Reply | undefined>) {
  const proxy = createServer(async (request, response) => {
    const query = await text(request);
    const [status, body] = (await replyTo(query)) ?? (await pass(query));
    response.writeHead(status).end(JSON.stringify(body));
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  const endpoint = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/sql`;
  return { endpoint, connectionString: shared.connectionString };
}

async function pass(body: string): Promise<Reply> {
  const headers = { 'neon-connection-string': shared.connectionString };
  const response = await fetch(`http://${new URL(shared.connectionString).host}/sql`, {
    method: 'POST',
    headers,
    body,
  });
  return [response.status, await response.json()];
}
