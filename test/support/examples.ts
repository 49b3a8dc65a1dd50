// A tour of every operation on a fresh server. What it sends and gets are the examples in openapi.json.
import { startServer } from '../../src/cli/server/server.ts';
import { listOperations, type RecordedExample } from '../../src/routes/openapi/describe.ts';
import type { Operation } from '../../src/routes/operation.ts';
import { fixture, fixtureText } from './fixtures.ts';
import { watchLiveTraffic } from './live-examples.ts';

interface Call {
  query?: string;
  body?: unknown;
  type?: string;
  token?: string;
  /** Path parameters, where they differ from those of the contracts' examples. */
  at?: Record<string, string>;
}

export type Send = <Answer>(operationId: string, call?: Call) => Promise<Answer>;

const OPERATOR_TOKEN = crypto.randomUUID();
const PATH = { workflow: 'support', run: 'monday', key: 'current', record: '105' };
const JSON_TYPE = 'application/json';

const file = (name: string): string => fixtureText(`shapes/${name}`);

/** With what was set aside in the field that the config names for it, or every answer would note that field's absence. */
function jsonRun() {
  return fixture('shapes/run.json').map((record) => ({
    ...record,
    topics: record.topics.filter(({ applied }) => applied !== false),
    set_aside: record.topics.filter(({ applied }) => applied === false).map(({ applied: _, ...topic }) => topic),
  }));
}

export async function recordExamples(): Promise<RecordedExample[]> {
  const server = await startServer({ operatorToken: OPERATOR_TOKEN });
  try {
    const examples: RecordedExample[] = [];
    const send = (token: string): Send => recorder(server.url, token, examples);
    const member = send(await asOperator(send(OPERATOR_TOKEN)));
    for (const chapter of [setUp, postRuns, readResults, makeMistakes, addWebhook, watchLiveTraffic, mendKey, tidyUp])
      await chapter(member);
    return settle(examples, server.url);
  } finally {
    await server.close();
  }
}

/** Gives an admin's token. */
async function asOperator(send: Send): Promise<string> {
  const { team } = await send<{ team: { id: string } }>('createTeam', { body: { name: 'Support' } });
  await send('listTeams');
  await send('limitStorage', { at: team, body: { limit_bytes: 500 * 1024 * 1024 } });
  await send('getTeamStorage', { at: team });
  return (await send<{ secret: string }>('recoverTeam', { at: team })).secret;
}

async function setUp(send: Send): Promise<void> {
  await send('getHealth');
  for (const _ of ['made', 'unchanged']) {
    await send('putWorkflow', { body: fixture('shapes/config.json') });
    await send('freezeKey', { body: fixture('shapes/key.json') });
  }
  await send('freezeKey', { body: file('key.csv'), type: 'text/csv' });
  for (const read of ['getKey', 'listKeys', 'listInputs', 'listFields', 'getOwnToken']) await send(read);
  await send('listKeyRecords', { query: 'limit=2' });
}

async function postRuns(send: Send): Promise<void> {
  const [first, ...rest] = jsonRun();
  const query = 'name=monday&version=v1';
  for (const _ of ['stored', 'retried']) await send('postRun', { query, body: [first, ...rest] });
  await send('postRun', { query, body: file('run.jsonl'), type: 'application/x-ndjson' });
  for (const [name, type] of Object.entries({ 'run.csv': 'text/csv', 'run.tsv': 'text/tab-separated-values' }))
    await send('postRun', { query, body: file(name), type });

  const tuesday = { at: { run: 'tuesday' }, query: 'version=v1' };
  await send('postRecords', { ...tuesday, body: rest[0] });
  await send('postRecords', { ...tuesday, body: [{ ...first, route: 'ESCALATE' }, ...rest] });
}

async function readResults(send: Send): Promise<void> {
  await send('changeRun', { body: { note: 'The prompt as released' } });
  await send('setBaseline', { body: { run: 'monday' } });
  for (const read of ['getWorkflow', 'listWorkflows', 'listRuns', 'getRun', 'getReport', 'getSuggestions'])
    await send(read);
  await send('getReport', { query: 'format=text' });
  await send('getLaterRows');
  await send('listJudgments', { query: 'outcome=silent_error' });
  await send('listJudgments', { query: 'format=csv' });
  await send('getRecord');
  await send('listMissing');
  await send('getVariance', { query: 'version=v1' });
  await send('getComparison', { query: 'after=tuesday' });
  await send('getRate', { query: 'count=1&of=5&target=0.3' });
  const policy = { name: 'Refunds to a person', hold_if: [{ output: 'topics', value: 'refund' }] };
  await send('getThreshold', { query: 'target=0.02' });
  await send('postWhatIf', { body: { policies: [policy] } });
  await send('listKeyGaps', { query: 'version=v1' });
  const ruling = { id: '105', output: 'topics', value: 'delivery', ruling: 'reject', note: 'Nothing was ordered' };
  await send('postRulings', { body: { rulings: [ruling] } });
  await send('listRulings');
  await send('listActivity');
}

async function makeMistakes(send: Send): Promise<void> {
  const run = jsonRun();
  const token = await send<{ id: string; secret: string }>('createToken', {
    body: { name: 'n8n', scopes: ['ingest'] },
  });
  await send('listTokens');
  await send('getReport', { token: token.secret });
  await send('revokeToken', { at: { id: token.id } });
  await send('getReport', { token: token.secret });
  await send('getReport', { at: { run: 'sunday' } });
  await send('postRun', { query: 'dryrun=true', body: run });
  await send('postRun', { query: 'name=tuesday&version=v1', body: run });
  await send('postRun', { body: run.slice(1) });
  await send('postRun', { body: '%PDF', type: 'application/pdf' });
}

async function addWebhook(send: Send): Promise<void> {
  const body = { url: 'https://n8n.example.com/webhook/unseen', events: ['run.graded', 'release.failed'] };
  const { id } = await send<{ id: string }>('createWebhook', { body });
  await send('listWebhooks');
  for (const operation of ['testWebhook', 'listDeliveries', 'deleteWebhook']) await send(operation, { at: { id } });
}

async function mendKey(send: Send): Promise<void> {
  const first = await send<{ fingerprint: string }>('getKey');
  const ruling = { id: '105', output: 'language', value: 'Français', ruling: 'set', note: 'The ticket ends in French' };
  await send('postRulings', { body: { rulings: [ruling] } });
  await send('getKeyRecord');
  await send('listKeyChanges');
  for (const _ of ['restored', 'unchanged'])
    await send('restoreKey', { at: { key: first.fingerprint }, query: 'reason=The+ruling+was+a+slip' });
  await send('eraseKeyRecord');
}

async function tidyUp(send: Send): Promise<void> {
  const { id } = await send<{ id: string }>('shareReport');
  await send('listShares');
  await send('revokeShare', { at: { id } });
  await send('deleteRun');
  await send('deleteWorkflow');
  await send('getStorage');
  const person = await send<{ id: string }>('invitePerson', { body: { name: 'Support lead', scopes: ['edit'] } });
  await send('inviteAgain', { at: { id: person.id } });
}

function recorder(origin: string, ownToken: string, examples: RecordedExample[]): Send {
  const operations = new Map<string, Operation>(listOperations().map((route) => [route.operationId, route]));
  return async (operationId, { query = '', body, type = JSON_TYPE, token = ownToken, at } = {}) => {
    const { method, path } = operations.get(operationId)!;
    const names: Record<string, string> = { ...PATH, ...at };
    const response = await fetch(`${origin}${path.replace(/{(\w+)}/g, (_, name) => names[name]!)}?${query}`, {
      method: method.toUpperCase(),
      headers: { authorization: `Bearer ${token}`, 'content-type': type },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const answerType = response.headers.get('content-type')?.split(';')[0] ?? '';
    const answer = await (answerType.endsWith('json') ? response.json() : response.text());
    const example: RecordedExample = { of: operationId, status: response.status, answer: { [answerType]: answer } };
    examples.push(body === undefined ? example : { ...example, sent: { [type]: body } });
    return answer;
  };
}

/** Replaces what differs from one recording to the next: ids, secrets, times, the port and the last decimals. */
function settle(examples: RecordedExample[], origin: string): RecordedExample[] {
  const ids: string[] = [];
  const standIn = (id: string): string => {
    if (!ids.includes(id)) ids.push(id);
    return `5f0c6a52-7d0b-4c53-9a51-${String(ids.indexOf(id) + 1).padStart(12, '0')}`;
  };
  const text = JSON.stringify(examples, (_, value) => (typeof value === 'number' ? Number(value.toFixed(4)) : value))
    .replaceAll(origin, 'https://unseen.example.com')
    .replace(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, standIn)
    .replace(/(unseen_|\/shared\/(?:live\/)?|\/join\/)[0-9a-f]{64}/g, '$1SECRET')
    .replace(/whsec_[\w+/=]+/g, 'whsec_SECRET')
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, '2027-01-04T09:30:00.000Z');
  return JSON.parse(text);
}
