import { describe, expect, it } from 'vitest';
import { caller, expectRefusal, expectStatus, newTeam, newWorkflow, server } from '../support/api.ts';
import { rowCounter, tickets, ticketWorkflow } from '../support/workflows.ts';

const SCOPES = ['ingest', 'check', 'read', 'edit', 'hooks', 'admin'];

/** Who may call what, written apart from the routes. A new operation fails the first test until it is listed. */
const MAY = [
  ['anyone', 'getHealth'],
  [SCOPES.join(' '), 'getOwnToken'],
  ['ingest read edit admin', 'listFields'],
  ['read edit admin', 'getRecord listMissing'],
  ['operator', 'createTeam listTeams recoverTeam getTeamStorage limitStorage'],
  ['ingest read edit admin', 'getRate listInputs'],
  ['ingest edit admin', 'postRun postRecords'],
  ['read edit admin', 'listWorkflows getWorkflow listActivity listKeys getKey listKeyRecords listRulings listShares'],
  ['read edit admin', 'listRuns getRun getReport getLaterRows listJudgments getVariance getComparison listKeyGaps'],
  ['read edit admin', 'postWhatIf getSuggestions getThreshold getStorage'],
  ['edit admin', 'putWorkflow freezeKey postRulings changeRun setBaseline deleteRun shareReport revokeShare'],
  ['hooks admin', 'createWebhook listWebhooks testWebhook listDeliveries deleteWebhook'],
  ['admin', 'invitePerson inviteAgain'],
  ['read edit admin', 'listKeyChanges getKeyRecord'],
  ['edit admin', 'restoreKey'],
  ['admin', 'eraseKeyRecord'],
  ['admin', 'createToken listTokens revokeToken deleteWorkflow'],
  ['ingest edit admin', 'postLive'],
  ['check read edit admin', 'listRounds listDrawnRecords'],
  ['check edit admin', 'takeNextCheck postChecks'],
  ['read edit admin', 'getLive getLiveRecord listChecks getStatement listAlerts listStatementShares'],
  ['edit admin', 'drawRound addChecksToKey shareStatement revokeStatementShare'],
  ['admin', 'eraseLiveInput'],
].flatMap(([who, ids]) => ids.split(' ').map((id) => [id, who.split(' ')]));

const document = expectStatus(await caller()('GET', '/openapi.json'), 200);
const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    path,
    method: method.toUpperCase(),
    allowed: new Map(MAY).get(operation.operationId) ?? [],
  })),
);
const guarded = operations.filter(({ allowed }) => !allowed.includes('anyone'));
const ofTeams = guarded.filter(({ allowed }) => !allowed.includes('operator'));

/** Calls an operation with the document's own examples, on the things that one team owns. */
function call({ method, path, parameters = [], requestBody }, token, { ids }) {
  const examples = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema.example]));
  const values = { ...examples, id: ids[/(statement\/shares|\w+)\/{id}/.exec(path)?.[1]], version: 'v1' };
  const asked = parameters.filter(
    ({ name, in: place, required }) => place === 'query' && (required || name === 'version' || name === 'after'),
  );
  const query = new URLSearchParams(asked.map(({ name }) => [name, values[name]]));
  const address = `${path.replace(/{(\w+)}/g, (_, name) => values[name])}?${query}`;
  return caller(token)(method, address, requestBody?.content['application/json'].example);
}

/** A team with one of everything that the examples name. */
async function furnish() {
  const workflow = await ticketWorkflow({ name: 'support' });
  const { team, send } = workflow;
  for (const record of tickets().run) expectStatus(await send('POST', '/runs/monday/records?version=v1', record), 200);
  await workflow.post('tuesday', tickets().run, 'v1');
  expectStatus(await send('PUT', '/baseline', { run: 'monday' }), 200);
  const share = expectStatus(await send('POST', '/runs/monday/shares'), 201);
  const hook = { url: 'https://n8n.example.com/hook', events: ['alert.closed'] };
  const webhook = expectStatus(await send('POST', '/webhooks', hook), 201);
  const spare = expectStatus(await team.send('POST', '/v1/tokens', { name: 'spare', scopes: ['read'] }), 201);
  const ids = { teams: team.id, shares: share.id, tokens: spare.id, webhooks: webhook.id };
  return { ...workflow, ids: { ...ids, 'statement/shares': await furnishLive(workflow) } };
}

/** A drawn record, one that is still to be drawn, and a shared statement, whose id it gives. */
async function furnishLive({ send }) {
  const [, record] = tickets().run;
  expectStatus(await send('POST', '/live', { ...record, id: 'T-2001' }), 200);
  expectStatus(await send('POST', '/live/rounds', {}), 201);
  expectStatus(await send('POST', '/live', { ...record, id: 'T-2002' }), 200);
  return expectStatus(await send('POST', '/live/statement/shares'), 201).id;
}

it('lists every operation of the document', () => {
  expect(MAY.map(([id]) => id).sort()).toEqual(operations.map(({ operationId }) => operationId).sort());
});

describe('each operation', async () => {
  const owner = await furnish();
  const countRows = await rowCounter(owner);
  const rowsAtFirst = await countRows();
  const stranger = await newTeam();
  const namesake = await ticketWorkflow({ name: 'support' });
  const tokens = {};
  for (const scope of SCOPES) tokens[scope] = await owner.team.token(scope);

  it.each(guarded)('$operationId is a 401 with no token or an unknown one', async (operation) => {
    for (const token of [undefined, 'unseen_unknown']) {
      const answer = await call(operation, token, owner);
      expectRefusal(answer, 401);
      expect(answer.headers.get('www-authenticate')).toBe('Bearer');
    }
  });

  it.each(guarded)("$operationId tells the operator's token from a team's", async (operation) => {
    const other = operation.allowed.includes('operator') ? tokens.admin : server.operatorToken;
    expectRefusal(await call(operation, other, owner), 401);
  });

  it.each(ofTeams)('$operationId is a 403 for each scope that may not', async (operation) => {
    expect(operation.security).toEqual([{ token: operation.allowed }]);
    for (const scope of SCOPES.filter((scope) => !operation.allowed.includes(scope)))
      expectRefusal(await call(operation, tokens[scope], owner), 403, operation.allowed[0]);
  });

  const ofOwned = ofTeams.filter(({ path, operationId }) => path.includes('{') && operationId !== 'putWorkflow');
  it.each(ofOwned)('$operationId is a 404 for another team', async (operation) => {
    expectRefusal(await call(operation, stranger.admin, owner), 404);
  });

  const ofRuns = ofTeams.filter(({ path, operationId }) => path.includes('{run}') && operationId !== 'postRecords');
  it.each(ofRuns)("$operationId is a 404 in another team's workflow of the same name", async (operation) => {
    expectRefusal(await call(operation, namesake.team.admin, owner), 404);
  });

  it('left nothing changed by those refusals', async () => {
    expect(await countRows()).toEqual(rowsAtFirst);
  });
});

it.each([...SCOPES, 'operator'])('%s can do all that it may', async (who) => {
  const owner = await furnish();
  const token = who === 'operator' ? server.operatorToken : await owner.team.token(who);
  const own = operations.filter(({ allowed }) => allowed.includes(who) || allowed.includes('anyone'));
  const deletes = own.filter(({ method }) => method === 'DELETE').reverse();
  for (const operation of [...own.filter(({ method }) => method !== 'DELETE'), ...deletes]) {
    const { status, text } = await call(operation, token, owner);
    // A graded run is an admin's to delete.
    if (who === 'edit' && operation.operationId === 'deleteRun') expect(status).toBe(403);
    else expect([200, 201, 204], `${operation.operationId}: ${text}`).toContain(status);
  }
});

it("keeps another team's things out of lists, and out of reach by fingerprint or id", async () => {
  const owner = await furnish();
  const { config, key, run } = tickets();
  const other = await newWorkflow({ ...config, wrong_when: 'gold_route' }, key.slice(1), { name: 'support' });
  await other.post('monday', run.slice(1));
  const { config_fingerprint } = await owner.get('');
  for (const path of [
    `/keys/${owner.key.fingerprint}`,
    `/keys/${owner.key.fingerprint}/records`,
    `/runs/monday/report?key=${owner.key.fingerprint}`,
    `/runs/monday/report?config=${config_fingerprint}`,
  ])
    expectRefusal(await other.send('GET', path), 404);
  expectRefusal(await other.send('DELETE', `/runs/monday/shares/${owner.ids.shares}`), 404);
  for (const path of ['/v1/workflows', '/v1/tokens', `${other.path}/runs`])
    expect(expectStatus(await other.team.send('GET', path), 200).data).toHaveLength(1);
});
