import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import type { Database } from '../src/cli/server/database.ts';
import { type Server, type ServerOptions, startServer } from '../src/cli/server/server.ts';
import { asJson, type Body, type Workload } from './workloads.ts';

export type Send = (method: string, path: string, body?: Body) => Promise<Buffer>;

export interface Session extends Server {
  /** Makes a workflow with its key frozen. Paths are relative to the workflow's. */
  workflow(workload: Workload, name?: string): Promise<Send>;
  token: string;
  /** Every query that the Worker has sent so far, a batch counting as one. */
  roundTrips(): number;
}

/** Lighter than fetch, whose own cost would flatter every ratio. */
export function sender(base: string, credentials: Record<string, string> = {}): Send {
  const agent = new Agent({ keepAlive: true, timeout: 2000 });
  return (method, path, body) =>
    new Promise((resolve, reject) => {
      const headers = { ...credentials, ...(body && { 'content-type': body.type }) };
      // Making a large body blocks this process, which may then not have noticed that a kept connection was closed.
      const isLarge = body && body.bytes.length > 1e6;
      request(base + path, { method, headers, agent: isLarge ? false : agent }, async (response) => {
        const answer = Buffer.concat(await response.toArray());
        if (response.statusCode! < 400) resolve(answer);
        else reject(new Error(`${method} ${path} answered ${response.statusCode}: ${answer}`));
      })
        .on('error', reject)
        .end(body?.bytes);
    });
}

/** Unseen on a database that the caller goes on owning, with one team. */
export async function startSession(database: Database, options: ServerOptions = {}): Promise<Session> {
  let roundTrips = 0;
  const counted = <T>(reply: T): T => {
    roundTrips++;
    return reply;
  };
  const operatorToken = randomUUID();
  const server = await startServer({
    ...options,
    operatorToken,
    database: {
      id: database.id,
      query: (statement) => counted(database.query(statement)),
      batch: (statements) => counted(database.batch(statements)),
      close: async () => {},
    },
  });
  const { token } = JSON.parse(
    `${await sender(server.url, bearer(operatorToken))('POST', '/v1/teams', asJson({ name: 'bench' }))}`,
  );
  return {
    ...server,
    token: token.secret,
    roundTrips: () => roundTrips,
    async workflow({ config, key, encode }, name = randomUUID()) {
      const send = sender(`${server.url}/v1/workflows/${name}`, bearer(token.secret));
      await send('PUT', '', asJson(config));
      await send('POST', '/keys', encode(key));
      return send;
    },
  };
}

function bearer(token: string): Record<string, string> {
  return { authorization: `Bearer ${token}` };
}
