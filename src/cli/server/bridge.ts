import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Database, isStatementError, type Statement } from './database.ts';

export interface Bridge {
  /** For `neonConfig.fetchEndpoint`. */
  endpoint: string;
  /** A made-up connection string. Its host is the bridge, and its password the bridge's secret. */
  connectionString: string;
  close(): Promise<void>;
}

type Reply = [status: number, body: object];

const ERROR_FIELDS = ['message', 'severity', 'code', 'detail', 'hint', 'schema', 'table', 'column', 'constraint'];

/** Answers Neon's HTTP protocol from a local database. It runs any SQL, hence loopback and a secret. */
export async function startBridge(database: Database): Promise<Bridge> {
  const secret = randomBytes(24).toString('hex');
  const server = createServer(async (request, response) => {
    const [status, body] = await answer(database, secret, request).catch(describeError);
    const bytes = Buffer.from(JSON.stringify(body));
    response.writeHead(status, { 'content-type': 'application/json', 'content-length': bytes.length }).end(bytes);
  });
  // Only the client closes an idle connection, so none is closed under a request that is on its way.
  server.keepAliveTimeout = 0;
  await once(server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }), 'listening');

  const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    endpoint: `http://${address}/sql`,
    connectionString: `postgres://unseen:${secret}@${address}/unseen`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

async function answer(database: Database, secret: string, request: IncomingMessage): Promise<Reply> {
  if (!knowsSecret(request, secret)) return [401, { message: "The password is not the bridge's secret." }];
  const body: Statement | { queries: Statement[] } = JSON.parse(Buffer.concat(await request.toArray()).toString());
  return [200, 'queries' in body ? { results: await database.batch(body.queries) } : await database.query(body)];
}

function knowsSecret(request: IncomingMessage, secret: string): boolean {
  const password = Buffer.from(URL.parse(String(request.headers['neon-connection-string']))?.password ?? '');
  return password.length === secret.length && timingSafeEqual(password, Buffer.from(secret));
}

/** A failure to reach Postgres carries no code, so that nothing like EPIPE is taken for a SQLSTATE. */
function describeError(error: Record<string, unknown>): Reply {
  const fields = isStatementError(error) ? ERROR_FIELDS : ['message'];
  return [400, Object.fromEntries(fields.map((field) => [field, error[field]]))];
}
