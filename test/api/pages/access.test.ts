import { describe, expect, it } from 'vitest';
import { createSite } from '../../../src/pages/site.ts';
import { caller, expectStatus, newTeam, server } from '../../support/api.ts';
import { sixRecords, textOf, visitor } from './visitor.ts';

const ID = '5f0c6a52-7d0b-4c53-9a51-3e1f8c2b7d44';
const OPEN = /^\/(sign-in|sign-out|shared\/|join\/|pages\.|icon\.)/;

/** Every route that needs a token, read from the site itself so that a new one cannot be left out. */
const ROUTES = [...new Set(createSite().routes.map(({ method, path }) => `${method} ${path}`))]
  .map((route) =>
    route
      .replace(':workflow', 'w')
      .replace(':run', 'a')
      .replace(':record', '007')
      .replace(':number', '1')
      .replace(':id', ID)
      .split(' '),
  )
  .filter(([, path]) => !OPEN.test(path));
const POSTS = ROUTES.filter(([method]) => method === 'POST').map(([, path]) => path);

const ask = (token: string | undefined, [method, path]: string[]) =>
  method === 'GET' ? visitor(token).get(path) : visitor(token).post(path);

describe('signing in', () => {
  it('sets a cookie that scripts and other sites cannot use, and that the API ignores', async () => {
    const team = await newTeam();
    const answer = await visitor().post('/sign-in', { token: ` ${team.admin}\n`, next: '/tokens?a=1' });
    expect([answer.status, answer.headers.get('location')]).toEqual([303, '/tokens?a=1']);
    expect(answer.headers.get('set-cookie')).toBe(
      `unseen_token=${team.admin}; Max-Age=1209600; Path=/; HttpOnly; SameSite=Strict`,
    );
    expectStatus(await visitor(team.admin).get('/'), 200);
    expectStatus(await visitor(team.admin).get('/v1/workflows'), 401);
    expectStatus(await caller(team.admin)('GET', '/'), 303);
  });

  it('clears the cookie on signing out, and keeps it to this host alone on https', async () => {
    expect((await visitor('any').post('/sign-out')).headers.get('set-cookie')).toMatch(/^unseen_token=; Max-Age=0/);
    const origin = 'https://unseen.test';
    const secure = await createSite().request(`${origin}/sign-out`, { method: 'POST', headers: { origin } });
    expect(secure.headers.get('set-cookie')).toMatch(/^__Host-unseen_token=;.* Secure/);
  });

  it('takes only a small form from someone who is not yet known', async () => {
    const answer = await visitor().post('/sign-in', { token: 'x'.repeat(20_000) });
    expect(expectStatus(answer, 413)).toContain('16 KiB');
  });

  it('refuses a wrong token and one that may not read, and repeats neither', async () => {
    const ingest = await (await newTeam()).token('ingest');
    for (const [token, status] of [
      ['unseen_wrong', 401],
      [server.operatorToken, 401],
      [ingest, 403],
    ] as const) {
      const answer = await visitor().post('/sign-in', { token });
      expect(expectStatus(answer, status)).toContain('role="alert"');
      expect(answer.text).not.toContain(token);
      expect(answer.headers.get('set-cookie')).toBeNull();
    }
  });

  it('never sends anyone on to another site', async () => {
    const { admin: token } = await newTeam();
    const elsewhere = [
      'https://a.test/',
      '//a.test',
      '/\\a.test',
      '/.//a.test',
      '/\t/a.test',
      'javascript:1',
      'http://[',
    ];
    for (const next of elsewhere) {
      const location = (await visitor().post('/sign-in', { token, next })).headers.get('location')!;
      expect(new URL(location, server.url).origin, next).toBe(server.url);
    }
  });

  it('ends the moment that the token is revoked', async () => {
    const team = await newTeam();
    const { id, secret } = expectStatus(await team.send('POST', '/v1/tokens', { name: 'r', scopes: ['read'] }), 201);
    expectStatus(await visitor(secret).get('/'), 200);
    expectStatus(await visitor(team.admin).post(`/tokens/${id}/revoke`), 303);
    expect((await visitor(secret).get('/workflows/w?a=1')).headers.get('location')).toBe(
      '/sign-in?next=%2Fworkflows%2Fw%3Fa%3D1',
    );
  });
});

describe('every route', () => {
  it('sends a stranger to sign in', async () => {
    expect(ROUTES.length).toBeGreaterThan(30);
    for (const route of ROUTES)
      expect((await ask(undefined, route)).headers.get('location'), `${route}`).toMatch(/^\/sign-in/);
  });

  it("has nothing of another team's", async () => {
    await sixRecords();
    const { admin } = await newTeam();
    for (const route of ROUTES.filter(([, path]) => path.startsWith('/workflows/')))
      expect((await ask(admin, route)).status, `${route}`).toBe(404);
  });

  it('refuses a form from another site, or from nowhere', async () => {
    const { admin } = await sixRecords();
    for (const path of [...POSTS, '/sign-in', '/sign-out'])
      for (const from of [{ origin: 'https://a.test', 'sec-fetch-site': 'cross-site' }, { origin: 'null' }, {}])
        expect(textOf(expectStatus(await admin.post(path, { confirm: 'w' }, from), 403)), path).toContain(
          'another site',
        );
  });

  it('holds a token to its scopes', async () => {
    const { team } = await sixRecords();
    const [ingest, read, edit] = [await team.token('ingest'), await team.token('read'), await team.token('edit')];
    for (const route of ROUTES) expect((await ask(ingest, route)).status, `${route}`).toBe(403);
    for (const path of POSTS) expect((await visitor(read).post(path)).status, path).toBe(403);
    for (const path of ['/tokens', `/tokens/${ID}/revoke`, '/workflows/w/connect', '/workflows/w/delete'])
      expect((await visitor(edit).post(path, { confirm: 'w' })).status, path).toBe(403);
    expectStatus(await visitor(edit).post('/workflows/w/runs/a/delete', { confirm: 'a' }), 403);
    expectStatus(await visitor(edit).get('/tokens'), 403);
  });

  it('shows a checker the Check page, and nothing else', async () => {
    const { team } = await sixRecords();
    const token = await team.token('check');
    expectStatus(await visitor().post('/sign-in', { token }), 303);
    const open: string[] = [];
    for (const route of ROUTES) if ((await ask(token, route)).status !== 403) open.push(route.join(' '));
    expect(open).toEqual(['GET /', 'GET /workflows/w/live/check', 'POST /workflows/w/live/check']);
  });

  it('answers with a strict policy, and with no inline script or style', async () => {
    const { admin } = await sixRecords();
    for (const [, path] of ROUTES.filter(([method, path]) => method === 'GET' && !path.endsWith('.csv'))) {
      const { headers, text, status } = await admin.get(path.endsWith('/key/record') ? `${path}?id=007` : path);
      if (path === '/setup') continue;
      expect(status, path).toBe(path.endsWith('/noise') ? 422 : 200);
      expect(headers.get('content-security-policy')).toMatch(
        /^default-src 'none';(?!.*unsafe).*frame-ancestors 'none'/,
      );
      expect(headers.get('cache-control')).toBe('no-store');
      expect(text).not.toMatch(/ style=|<style|<script>| on\w+="|(src|href)="(?![/#])|undefined|NaN|\[object/);
    }
  });
});

it('answers an unknown address with a page for a browser, and a problem for anything else', async () => {
  const typeOf = async (path: string, headers = {}) => (await visitor().get(path, headers)).headers.get('content-type');
  expect(await typeOf('/nothing', { 'sec-fetch-dest': 'document' })).toContain('text/html');
  expect(await typeOf('/v1/nothing', { 'sec-fetch-dest': 'document' })).toContain('problem+json');
  expect(await typeOf('/nothing', { accept: 'text/html' })).toContain('problem+json');
});
