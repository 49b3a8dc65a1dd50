import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startCluster } from '../scripts/cluster.ts';
import type { LocalDatabase } from '../src/cli/server/database.ts';
import { openEmbedded } from '../src/cli/server/embedded/supervisor.ts';
import { openPostgres } from '../src/cli/server/postgres.ts';
import { type LocalServerOptions, type Server, startServer } from '../src/cli/server/server.ts';
import { asJson, type Body, type Workload } from './workloads.ts';

export type Send = (method: string, path: string, body?: Body) => Promise<Buffer>;

export interface Team {
  token: string;
  /** Makes a workflow and freezes its key. The sender's paths are relative to the workflow's. */
  workflow(workload: Workload, name?: string): Promise<Send>;
}

/** A server with one team. */
export interface Session extends Server, Team {
  database: LocalDatabase;
  addTeam(): Promise<Team>;
}

/** Sends with node:http, because the cost of fetch itself would make every ratio look better than it is. */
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

/** Lends a throwaway database that is kept on disk, as a real one would be. */
export async function withDatabase(
  kind: 'postgres' | 'embedded',
  job: (database: LocalDatabase) => Promise<void>,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'unseen-bench-'));
  const cluster = kind === 'postgres' ? await startCluster() : undefined;
  try {
    const database = await (cluster ? openPostgres(cluster.url) : openEmbedded(join(folder, 'postgres')));
    // A server closes its database, but this one has to outlive several servers.
    await job({ ...database, close: async () => {} }).finally(database.close);
  } finally {
    await cluster?.remove();
    rmSync(folder, { recursive: true });
  }
}

export async function startSession(database: LocalDatabase, options: LocalServerOptions = {}): Promise<Session> {
  const operatorToken = randomUUID();
  const server = await startServer({ ...options, operatorToken, database });
  const addTeam = () => makeTeam(server.url, operatorToken);
  return { ...server, ...(await addTeam()), database, addTeam };
}

async function makeTeam(url: string, operatorToken: string): Promise<Team> {
  const made = await sender(url, bearer(operatorToken))('POST', '/v1/teams', asJson({ name: randomUUID() }));
  const token: string = JSON.parse(`${made}`).token.secret;
  return {
    token,
    async workflow({ config, key, encode }, name = randomUUID()) {
      const send = sender(`${url}/v1/workflows/${name}`, bearer(token));
      await send('PUT', '', asJson(config));
      await send('POST', '/keys', encode(key));
      return send;
    },
  };
}

export function bearer(token: string): Record<string, string> {
  return { authorization: `Bearer ${token}` };
}
