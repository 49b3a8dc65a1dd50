import { onTestFinished, vi } from 'vitest';
import type { LocalDatabase } from '../../src/cli/server/database.ts';
import { type LocalServerOptions, startServer } from '../../src/cli/server/server.ts';
import { caller, server as shared, type Workflow } from './api.ts';

/** What happens to a query: it is never delivered, or it is carried out and its reply is lost. */
export type Fault = 'unreachable' | 'reply lost' | undefined;

/** A second Worker on the shared database, with cold caches, a log to read, and a line to the database that can fail. */
export async function startOwnServer(options: Omit<LocalServerOptions, 'database' | 'log'> = {}) {
  const lines: string[] = [];
  const line = { faultFor: (_sql: string): Fault => undefined };
  const { url, close, tick } = await startServer({
    operatorToken: shared.operatorToken,
    ...options,
    database: relay((sql) => line.faultFor(sql)),
    log: (text) => lines.push(text),
  });
  onTestFinished(close);
  return {
    url,
    tick,
    lines,
    line,
    as: (token?: string, path = '') => caller(token, url + path),
    /** The log's entry for an answer. */
    async logged({ headers }: { headers: Headers }) {
      const id = headers.get('x-request-id')!;
      return JSON.parse(await vi.waitUntil(() => lines.find((text) => text.includes(id)), 10_000));
    },
  };
}

/** Sends a workflow's requests to three Workers in rotation, since one Worker alone makes changes of a key take turns. */
export async function acrossWorkers({ team, path, send }: Workflow): Promise<Workflow['send']> {
  const others = await Promise.all([startOwnServer(), startOwnServer()]);
  const senders = [send, ...others.map((own) => own.as(team.admin, path))];
  let sent = 0;
  return (...request) => senders[sent++ % senders.length](...request);
}

function relay(faultFor: (sql: string) => Fault): LocalDatabase {
  const endpoint = `http://${new URL(shared.connectionString).host}/sql`;
  const pass = async (request: object) => {
    const body = JSON.stringify(request);
    const fault = faultFor(body);
    if (fault === 'unreachable') throw new Error(`No connection for ${body}`);
    const headers = { 'neon-connection-string': shared.connectionString };
    const response = await fetch(endpoint, { method: 'POST', headers, body });
    const reply = await response.json();
    if (fault === 'reply lost') throw new Error(`No reply to ${body}`);
    if (!response.ok) throw reply;
    return reply;
  };
  return {
    id: 'relay',
    query: pass,
    batch: async (queries) => (await pass({ queries })).results,
    close: async () => {},
  };
}
