import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type NeonQueryFunction, neon, neonConfig } from '@neondatabase/serverless';
import { NEON } from '../../neon.ts';
import { errorFields, type LocalDatabase, type SqlStatement } from './database.ts';

export interface Bridge {
  /** Neon's driver sends its queries here once `neonConfig.fetchEndpoint` is set to it. */
  endpoint: string;
  /** The connection string is made up: its host is the bridge, and its password is the bridge's secret. */
  connectionString: string;
  close(): Promise<void>;
}

export interface BridgeOptions {
  /** Tests set this to refuse what Neon would: queries that come too fast, and large requests and replies. */
  neonLimits?: boolean;
}

interface BridgeReply {
  status: number;
  body: Buffer;
}

type Responder = (request: Buffer) => Promise<BridgeReply>;

/** Answers Neon's HTTP protocol from a local database. It runs any SQL, so it stays on loopback and needs a secret. */
export async function startBridge(database: LocalDatabase, { neonLimits }: BridgeOptions = {}): Promise<Bridge> {
  const secret = randomBytes(24).toString('hex');
  const answer = neonLimits ? withNeonLimits(answerFrom(database)) : answerFrom(database);
  const admit = async (request: IncomingMessage): Promise<BridgeReply> =>
    knowsSecret(request, secret)
      ? answer(Buffer.concat(await request.toArray()))
      : refusal(400, 'password authentication failed');

  const server = createServer(async (request, response) => {
    const { status, body } = await admit(request).catch(asReply);
    response.writeHead(status, { 'content-type': 'application/json', 'content-length': body.length }).end(body);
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

function answerFrom(database: LocalDatabase): Responder {
  return async (request) => {
    const body: SqlStatement | { queries: SqlStatement[] } = JSON.parse(request.toString());
    return reply(200, 'queries' in body ? { results: await database.batch(body.queries) } : await database.query(body));
  };
}

function knowsSecret(request: IncomingMessage, secret: string): boolean {
  const password = Buffer.from(URL.parse(String(request.headers['neon-connection-string']))?.password ?? '');
  return password.length === secret.length && timingSafeEqual(password, Buffer.from(secret));
}

/** As on Neon, an error from Postgres is a 400, and a failure to reach Postgres is a 500. */
function asReply(error: Error): BridgeReply {
  return reply('severity' in error ? 400 : 500, errorFields(error));
}

function reply(status: number, body: object): BridgeReply {
  return { status, body: Buffer.from(JSON.stringify(body)) };
}

export type Sql = (query: string, params?: unknown[]) => Promise<Record<string, unknown>[]>;

/** Points Neon's driver at the bridge that a connection string names. Any process on this machine can use it. */
export function bridgeClient(connectionString: string): NeonQueryFunction<false, false> {
  neonConfig.fetchEndpoint = (host, port) => `http://${host}:${port}/sql`;
  return neon(connectionString);
}

/** Refuses what Neon's proxy would, with the same status. */
function withNeonLimits(answer: Responder): Responder {
  let allowance: number = NEON.burst;
  let countedAt = performance.now();
  return async (request) => {
    const now = performance.now();
    allowance = Math.min(NEON.burst, allowance + ((now - countedAt) / 1000) * NEON.queriesPerSecond);
    countedAt = now;
    if (allowance < 1) return refusal(500, 'Too many connections to this endpoint. Please try again later.');
    allowance--;
    if (request.length > NEON.messageBytes) return refusal(413, 'request is too large');
    const reply = await answer(request);
    return reply.body.length > NEON.messageBytes ? refusal(507, 'response is too large') : reply;
  };
}

/** The proxy's own refusals have no SQLSTATE. */
function refusal(status: number, message: string): BridgeReply {
  return reply(status, { message, code: '' });
}
