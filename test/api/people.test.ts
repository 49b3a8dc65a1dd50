import { describe, expect, it } from 'vitest';
import { caller, expectRefusal, expectStatus, newTeam, sql } from '../support/api.ts';
import { startOwnServer } from '../support/own-server.ts';
import { statusesOf, tickets } from '../support/workflows.ts';
import { sixRecords, textOf, visitor } from './pages/visitor.ts';

const pathOf = ({ url }) => new URL(url).pathname;
const tokensOf = async (team) => expectStatus(await team.send('GET', '/v1/tokens'), 200).data;
const invite = async (team, name = 'Reviewer', scopes = ['edit']) =>
  expectStatus(await team.send('POST', '/v1/invitations', { name, scopes }), 201);
const tokenIn = (answer) => /unseen_token=(\w+)/.exec(answer.headers.get('set-cookie'))[1];
const join = async (invitation) => tokenIn(await visitor().post(pathOf(invitation)));

describe('an invitation', () => {
  it('is not used up by being looked at, and signs in the one person who accepts it', async () => {
    const team = await newTeam();
    const invitation = await invite(team, '<b>Reviewer</b>');
    for (const method of ['HEAD', 'GET', 'GET']) expectStatus(await caller()(method, pathOf(invitation)), 200);
    const page = await visitor().get(pathOf(invitation));
    expect([page.text.includes('for &lt;b&gt;Reviewer'), page.headers.get('set-cookie')]).toEqual([true, null]);
    expectStatus(await visitor().post(pathOf(invitation), {}, { origin: 'https://a.test' }), 403);

    const answers = await Promise.all([1, 2, 3].map(() => visitor().post(pathOf(invitation))));
    expect(statusesOf(answers)).toEqual([303, 404, 404]);
    const accepted = answers.find(({ status }) => status === 303);
    expect(textOf((await visitor().follow(accepted)).text)).toContain(`Your own token ${tokenIn(accepted)}`);
    expectStatus(await caller(tokenIn(accepted))('GET', '/v1/workflows'), 200);
    expectStatus(await caller(tokenIn(accepted))('GET', '/v1/tokens'), 403);
    expect(textOf(expectStatus(await visitor().get(pathOf(invitation)), 404))).toContain('has been used');
    expect((await tokensOf(team))[1]).toMatchObject({ id: invitation.id, invitation_expires_at: null });
  });

  it('is no token itself, and ends when it is withdrawn, replaced or old', async () => {
    const team = await newTeam();
    const [withdrawn, replaced, old] = [await invite(team), await invite(team), await invite(team)];
    expectRefusal(await caller(pathOf(old).split('/').pop())('GET', '/v1/workflows'), 401);
    expectStatus(await team.send('DELETE', `/v1/tokens/${withdrawn.id}`), 204);
    expectStatus(await team.send('POST', `/v1/tokens/${replaced.id}/invitation`), 201);
    await sql(`update tokens set invitation_expires_at = now() - interval '1 second' where id = $1`, [old.id]);
    for (const invitation of [withdrawn, replaced, old]) expectStatus(await visitor().post(pathOf(invitation)), 404);
  });

  it('can be sent again, which keeps the id and ends the old secret once it is used', async () => {
    const team = await newTeam();
    const first = await invite(team);
    const before = await join(first);
    const second = expectStatus(await team.send('POST', `/v1/tokens/${first.id}/invitation`), 201);
    expectStatus(await caller(before)('GET', '/v1/workflows'), 200);
    const after = await join(second);
    expectStatus(await caller(before)('GET', '/v1/workflows'), 401);
    expectStatus(await caller(after)('GET', '/v1/workflows'), 200);
    expect([second.id, (await tokensOf(team)).length]).toEqual([first.id, 2]);
  });

  it('is only for someone who can sign in', async () => {
    const team = await newTeam();
    expectRefusal(await team.send('POST', '/v1/invitations', { name: 'n8n', scopes: ['ingest'] }), 422, 'make a token');
    expectRefusal(await team.send('POST', '/v1/invitations', { name: 'a\0b', scopes: ['read'] }), 422, 'one line');
  });

  it('still signs in when the reply to accepting it is lost', async () => {
    const invitation = await invite(await newTeam());
    const own = await startOwnServer();
    let lost = 0;
    own.line.faultFor = (query) => (query.includes('update') && lost++ === 0 ? 'reply lost' : undefined);
    const answer = await own.as()('POST', pathOf(invitation), new URLSearchParams(), { origin: own.url });
    expect(lost).toBe(2);
    expectStatus(await caller(tokenIn(answer))('GET', '/v1/workflows'), 200);
  });
});

it('credits two people of one name apart, even after they are revoked', async () => {
  const { team, as, get } = await sixRecords();
  const people = [await invite(team), await invite(team)];
  const [one, other] = [as(await join(people[0])), as(await join(people[1]))];
  expectStatus(await one('POST', '/runs?name=whole', tickets().run), 201);
  for (const record of tickets().run) expectStatus(await other('POST', '/runs/parts/records?version=v1', record), 200);
  for (const version of ['v2', 'v2', null]) expectStatus(await one('PATCH', '/runs/parts', { version }), 200);
  for (const { id } of people) expectStatus(await team.send('DELETE', `/v1/tokens/${id}`), 204);

  const lines = (await get('/activity?limit=4')).data.reverse();
  expect(lines.map(({ summary, detail, created_by_id }) => [summary, detail, created_by_id])).toEqual([
    ['Posted run whole', '6 records', people[0].id],
    ['Posted run parts', '6 records, version v1', people[1].id],
    ['Changed the version of run parts', 'From v1 to v2', people[0].id],
    ['Changed the version of run parts', 'From v2 to no version', people[0].id],
  ]);
  expect(await get('/runs/parts')).toMatchObject({ created_by: 'Reviewer', created_by_id: people[1].id });
});

it('says when each token and share link was last used', async () => {
  const { team, send, get } = await sixRecords();
  const [used] = [await team.token('read'), await team.token('edit')];
  await caller(used)('GET', '/v1/workflows');
  expect((await tokensOf(team)).map(({ last_used_at }) => last_used_at !== null)).toEqual([true, true, false]);

  const opened = expectStatus(await send('POST', '/runs/a/shares?label=Auditors'), 201);
  expectStatus(await send('POST', '/runs/a/shares'), 201);
  expect(expectStatus(await visitor().get(pathOf(opened)), 200)).not.toContain('Auditors');
  expect((await get('/runs/a/shares')).data).toMatchObject([
    { label: 'Auditors', last_used_at: expect.any(String) },
    { label: null, last_used_at: null },
  ]);
});

it.each([
  ['/tokens', { name: 'n8n', scopes: 'ingest' }, /unseen_\w{64}/],
  ['/tokens/invite', { person: 'Reviewer', role: 'read' }, /\/join\/\w{64}/],
  ['/workflows/w/connect', {}, /unseen_\w{64}/],
  ['/workflows/w/runs/a/shares', { label: 'Auditors' }, /\/shared\/\w{64}/],
])('answers the form at %s with a redirect, and shows its secret on that page only', async (path, fields, secret) => {
  const { admin, team } = await sixRecords();
  const answer = await admin.post(path, fields);
  const cookie = `unseen_token=${team.admin}; ${answer.headers.get('set-cookie').split(';')[0]}`;
  expect((await admin.get('/storage', { cookie })).text).not.toMatch(secret);
  const page = await admin.follow(answer);
  expect(page.text).toMatch(secret);
  expect(page.headers.get('set-cookie')).toMatch(/^unseen_feedback=; Max-Age=0/);
});

it('offers to invite a checker, and to invite them again', async () => {
  const { admin } = await sixRecords();
  expect((await admin.get('/tokens')).text).toMatch(/name="role" value="check"/);
  const page = await admin.follow(await admin.post('/tokens/invite', { person: 'Checker', role: 'check' }));
  expect(textOf(page.text)).toMatch(/Checker #\w+ check (?:(?!Revoke).)*Invite again/);
});
