import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** A query of the Worker's, stopped on its way to the database. */
export interface Held {
  query: string;
  /** Lets the database carry it out, and says whether it did. The Worker hears nothing yet. */
  commit(): Promise<boolean>;
  answer(): void;
  /** Breaks the connection. */
  cut(): void;
}

interface Trap {
  matches(query: string): boolean;
  spring(held: Held | undefined): void;
}

/** Stands between the Worker and the bridge, so that a fault can strike at an exact point of a write. */
export async function startRelay(bridgeEndpoint: string) {
  const traps = new Set<Trap>();
  const server = createServer(async (request, response) => {
    try {
      const held = await receive(bridgeEndpoint, request, response);
      const trap = [...traps].find(({ matches }) => matches(held.query));
      await (trap ? trap.spring(held) : held.commit().then(held.answer));
    } catch {
      response.destroy();
    }
  });
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}/sql`,
    /** The next query that matches, or undefined if none comes in time. */
    hold: (matches: Trap['matches'], milliseconds: number) =>
      new Promise<Held | undefined>((resolve) => {
        const timer = setTimeout(() => trap.spring(undefined), milliseconds);
        const trap: Trap = {
          matches,
          spring(held) {
            clearTimeout(timer);
            traps.delete(trap);
            resolve(held);
          },
        };
        traps.add(trap);
      }),
    close: () => server.close().closeAllConnections(),
  };
}

async function receive(endpoint: string, request: IncomingMessage, response: ServerResponse): Promise<Held> {
  const query = await text(request);
  const headers = { 'neon-connection-string': String(request.headers['neon-connection-string']) };
  let reply: { status: number; body: string };
  return {
    query,
    async commit() {
      const answer = await fetch(endpoint, { method: 'POST', headers, body: query });
      reply = { status: answer.status, body: await answer.text() };
      return answer.ok;
    },
    answer: () => void response.writeHead(reply.status, { 'content-type': 'application/json' }).end(reply.body),
    cut: () => void response.destroy(),
  };
}
