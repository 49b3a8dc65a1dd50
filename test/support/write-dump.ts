// Writes the next fixtures/stored/format-N.sql from a throwaway Postgres, and beside it what this version answers from that data.
import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { build } from '../../scripts/bundle.ts';
import { startCluster } from '../../scripts/cluster.ts';
import { openPostgres } from '../../src/cli/server/postgres.ts';
import { startServer } from '../../src/cli/server/server.ts';
import { createClient, dataOf } from '../../src/client/index.ts';
import { fixture, fixturePath } from './fixtures.ts';

const OF_RUNS = [
  '/runs/monday/report',
  '/runs/tuesday/report',
  '/runs/monday/report?key=current',
  '/runs/monday/shares',
];
const OF_LIVE = ['/live/rounds', '/live/rounds/1/records', '/live/checks'];
const READS = [
  '',
  '/keys',
  '/keys/current/records',
  '/inputs',
  '/rulings',
  '/activity',
  '/runs',
  ...OF_RUNS,
  ...OF_LIVE,
];
/** Sentences may be reworded by a later version. */
const PROSE = ['message', 'summary', 'caveat'];

const NUMBER = readdirSync(fixturePath('stored')).filter((name) => name.endsWith('.sql')).length + 1;

/** A dump stands for data that is already out there, so it is never overwritten. */
const write = (extension: string, text: string) =>
  writeFileSync(fixturePath(`stored/format-${NUMBER}.${extension}`), text, { flag: 'wx' });

async function fill(url: string, operatorToken: string) {
  const made = await dataOf(
    createClient({ url, token: operatorToken }).POST('/v1/teams', { body: { name: 'Support' } }),
  );
  const token = made.token.secret;
  const client = createClient({ url, token });
  const params = { path: { workflow: 'support', run: 'monday' } };
  const run = fixture('shapes/run.json');
  const rulings = [{ id: '105', output: 'topics', value: 'delivery', ruling: 'add' as const }];

  await dataOf(client.PUT('/v1/workflows/{workflow}', { params, body: fixture('shapes/config.json') }));
  await client.freezeKey('support', fixture('shapes/key.json'));
  await client.postRun('support', run, { name: 'monday', version: 'v1' });
  await client.postRecords('support', 'wednesday', run.slice(0, 4), { version: 'v1' });
  await dataOf(client.PUT('/v1/workflows/{workflow}/baseline', { params, body: { run: 'monday' } }));
  const share = await dataOf(client.POST('/v1/workflows/{workflow}/runs/{run}/shares', { params }));
  await dataOf(client.POST('/v1/workflows/{workflow}/rulings', { params, body: { rulings } }));
  await client.postRun('support', run.with(0, { ...run[0], route: 'ESCALATE' }), { name: 'tuesday', version: 'v2' });
  await editAndUndo(client);
  await checkLiveRecords(client);
  return { token, share: new URL(share.url).pathname };
}

/** Leaves versions of every kind behind, and the same current key. */
async function editAndUndo(client: ReturnType<typeof createClient>) {
  const path = { workflow: 'support', key: 'current', record: '300' };
  const { fingerprint } = await dataOf(client.GET('/v1/workflows/{workflow}/keys/{key}', { params: { path } }));
  const rulings = [
    { id: '012', ruling: 'set' as const, output: 'topics', value: ['delivery', 'refund'] },
    { id: '012', ruling: 'set_route' as const, value: 'ESCALATE' },
  ];
  await dataOf(client.POST('/v1/workflows/{workflow}/rulings', { params: { path }, body: { rulings } }));
  await client.freezeKey('support', [{ ...fixture('shapes/key.json')[3], id: path.record }], { add: 'true' });
  await dataOf(client.DELETE('/v1/workflows/{workflow}/keys/current/records/{record}', { params: { path } }));
  const params = { path: { ...path, key: fingerprint }, query: { reason: 'Too hasty' } };
  await dataOf(client.POST('/v1/workflows/{workflow}/keys/{key}/restore', { params }));
}

async function checkLiveRecords(client: ReturnType<typeof createClient>) {
  const params = { path: { workflow: 'support' } };
  const records = fixture('shapes/run.json').map((record) => ({ ...record, id: `live-${record.id}` }));
  await dataOf(client.POST('/v1/workflows/{workflow}/live', { params, body: records }));
  await dataOf(client.POST('/v1/workflows/{workflow}/live/rounds', { params, body: { size: 10 } }));
  const checks = [{ id: 'live-007', verdict: 'needed_a_person' as const, outputs: { topics: ['billing', 'refund'] } }];
  await dataOf(client.POST('/v1/workflows/{workflow}/live/checks', { params, body: { checks } }));
}

async function readAll(url: string, token: string) {
  const answers: Record<string, unknown> = {};
  for (const path of READS) {
    const response = await fetch(`${url}/v1/workflows/support${path}`, {
      headers: { authorization: `Bearer ${token}` },
    });
    answers[path] = JSON.parse(await response.text(), (name, value) => (PROSE.includes(name) ? undefined : value));
  }
  return answers;
}

/** Plain SQL, with none of psql's own commands or the dump's comments, so that any client can run it. */
function dump(databaseUrl: string): string {
  const text = execFileSync('pg_dump', ['--inserts', '--no-owner', '--no-privileges', databaseUrl], {
    encoding: 'utf8',
  });
  return text.replace(/^(\\\w+ .*|--.*)?\n/gm, '');
}

await build();
const cluster = await startCluster();
try {
  const operatorToken = crypto.randomUUID();
  const { url, close } = await startServer({ database: await openPostgres(cluster.url), operatorToken });
  try {
    const secrets = await fill(url, operatorToken);
    write('sql', dump(cluster.url));
    write('json', `${JSON.stringify({ ...secrets, answers: await readAll(url, secrets.token) }, null, 1)}\n`);
  } finally {
    await close();
  }
} finally {
  await cluster.remove();
}
