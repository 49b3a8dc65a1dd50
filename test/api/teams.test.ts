import { describe, expect, it } from 'vitest';
import { createClient, dataOf } from '../../src/client/index.ts';
import { caller, expectRefusal, expectStatus, newTeam, server, sql } from '../support/api.ts';
import { startOwnServer } from '../support/own-server.ts';
import { namesOf, statusesOf } from '../support/workflows.ts';

const operator = createClient({ url: server.url, token: server.operatorToken });

describe('teams', () => {
  it('are made with an admin, who can be replaced', async () => {
    const { team, token } = await dataOf(operator.POST('/v1/teams', { body: { name: 'Équipe 1' } }));
    expect([team.name, token.scopes]).toEqual(['Équipe 1', ['admin']]);
    const { secret } = await dataOf(operator.POST('/v1/teams/{id}/tokens', { params: { path: { id: team.id } } }));
    expect(expectStatus(await caller(secret)('GET', '/v1/tokens'), 200).data).toHaveLength(2);
    const listed = await dataOf(operator.GET('/v1/teams', { params: { query: { limit: 1000 } } }));
    expect(listed.data).toContainEqual(team);
  });

  it.each([crypto.randomUUID(), 'not-an-id'])('that do not exist get no token', async (id) => {
    expectRefusal(await caller(server.operatorToken)('POST', `/v1/teams/${id}/tokens`), 404, id);
  });

  it('cannot be made by anyone when the server has no operator token', async () => {
    const own = await startOwnServer({ operatorToken: undefined });
    for (const token of [server.operatorToken, 'undefined', undefined])
      expectRefusal(await own.as(token)('POST', '/v1/teams', { name: 'x' }), 401);
  });
});

describe('tokens', () => {
  it('are shown once, stored hashed, and revoked at once', async () => {
    const { client, id: team } = await newTeam();
    const { id, secret } = await dataOf(client.POST('/v1/tokens', { body: { name: 'viewer', scopes: ['read'] } }));
    const listed = await dataOf(client.GET('/v1/tokens'));
    expect(namesOf(listed.data)).toEqual(['admin', 'viewer']);
    const stored = await sql('select * from tokens where team_id = $1', [team]);
    expect(JSON.stringify([listed, stored])).not.toContain(secret.replace('unseen_', ''));

    expectStatus(await caller(secret)('GET', '/v1/workflows'), 200);
    await dataOf(client.DELETE('/v1/tokens/{id}', { params: { path: { id } } }));
    expectRefusal(await caller(secret)('GET', '/v1/workflows'), 401, 'revoked');
  });

  it.each([
    [{ name: 'x', scopes: ['owner'] }, 'scopes'],
    [{ name: 'x', scopes: [] }, 'scopes'],
    [{ name: ' ', scopes: ['read'] }, 'name'],
    [{ name: 'a\0b', scopes: ['read'] }, 'NUL'],
    [{ name: 'x', scope: ['read'] }, 'Did you mean'],
  ])('refuse %j', async (body, word) => {
    expectRefusal(await (await newTeam()).send('POST', '/v1/tokens', body), 422, word);
  });

  it('that do not exist are a 404, whatever the id looks like', async () => {
    const { send } = await newTeam();
    for (const id of [crypto.randomUUID(), '7', '%00']) expectRefusal(await send('DELETE', `/v1/tokens/${id}`), 404);
  });

  it('each have a rate limit of their own', async () => {
    const own = await startOwnServer({ requestsPerMinute: 3 });
    const team = await newTeam();
    const ask = (token) => own.as(token)('GET', '/v1/rate?count=1&of=2');
    // A new minute may begin on the way, which lets three more through.
    const answers = await Promise.all(Array.from({ length: 7 }, () => ask(team.admin)));
    expect(statusesOf(answers).slice(0, 3)).toEqual([200, 200, 200]);
    const refused = answers.find(({ status }) => status !== 200);
    expect(expectRefusal(refused, 429, 'a minute').code).toBe('rate_limited');
    expect(refused.headers.get('retry-after')).toBe('60');
    expect((await own.logged(refused)).round_trips).toBe(0);
    expectStatus(await ask(await team.token('read')), 200);
  });
});
