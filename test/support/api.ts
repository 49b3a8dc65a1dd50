import { randomUUID } from 'node:crypto';
import { expect, inject } from 'vitest';
import { bridgeClient } from '../../src/cli/server/bridge.ts';
import { createClient } from '../../src/client/index.ts';

/** The shared server. The helpers below also take another, for a test that starts its own. */
export const server = inject('server');
export const sql = bridgeClient(server.connectionString).query;

export const file = (content: BlobPart, type: string) => new Blob([content], { type });

export type Answer = Awaited<ReturnType<typeof read>>;

/** Sends requests with one token. A Blob, FormData or URLSearchParams goes as it is, and any other body as JSON. */
export function caller(token?: string, base = server.url) {
  return async (method: string, path: string, body?: unknown, headers: Record<string, string> = {}) => {
    const authorization = token ? { authorization: `Bearer ${token}` } : undefined;
    const request = { method, headers: { ...authorization, ...headers }, body: encode(body) };
    return read(await fetch(base + path, { ...request, redirect: 'manual' }));
  };
}

function encode(body: unknown) {
  const isEncoded = body instanceof Blob || body instanceof FormData || body instanceof URLSearchParams;
  return body === undefined || isEncoded ? body : file(JSON.stringify(body), 'application/json');
}

async function read(response: Response) {
  const { status, headers } = response;
  const text = await response.text();
  return {
    status,
    headers,
    text,
    body: text && headers.get('content-type')?.includes('json') ? JSON.parse(text) : text,
  };
}

/** Returns the body. */
export function expectStatus(answer: Answer, status: number) {
  expect(answer.status, answer.text.slice(0, 500)).toBe(status);
  return answer.body;
}

/** Returns the problem, whose `detail` alone must hold each of the words. */
export function expectRefusal(answer: Answer, status: number, ...words: string[]) {
  const problem = expectStatus(answer, status);
  expect(answer.headers.get('content-type')).toContain('application/problem+json');
  for (const word of words) expect(problem.detail).toContain(word);
  return problem;
}

export async function newTeam({ url, operatorToken }: { url: string; operatorToken: string } = server) {
  const made = expectStatus(await caller(operatorToken, url)('POST', '/v1/teams', { name: randomUUID() }), 201);
  const send = caller(made.token.secret, url);
  return {
    url,
    id: made.team.id as string,
    admin: made.token.secret as string,
    send,
    client: createClient({ url, token: made.token.secret }),
    /** The secret of a new token. */
    token: async (...scopes: string[]): Promise<string> =>
      expectStatus(await send('POST', '/v1/tokens', { name: scopes.join(' '), scopes }), 201).secret,
  };
}

export type Team = Awaited<ReturnType<typeof newTeam>>;

/** A workflow with its config put and its key, if given, frozen. Paths are relative to the workflow's. */
export async function newWorkflow(config: unknown, key?: unknown, options: { team?: Team; name?: string } = {}) {
  const team = options.team ?? (await newTeam());
  const path = `/v1/workflows/${encodeURIComponent(options.name ?? 'w')}`;
  const as = (token?: string) => caller(token, team.url + path);
  const send = as(team.admin);
  expectStatus(await send('PUT', '', config), 201);
  return {
    team,
    path,
    key: key === undefined ? undefined : expectStatus(await send('POST', '/keys', key), 201),
    as,
    send,
    get: async (path: string) => expectStatus(await send('GET', path), 200),
    post: async (name: string, run: unknown, version?: string) =>
      expectStatus(await send('POST', `/runs?${new URLSearchParams({ name, ...(version && { version }) })}`, run), 201),
  };
}

export type Workflow = Awaited<ReturnType<typeof newWorkflow>>;
