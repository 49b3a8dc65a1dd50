// This needs an installed n8n, so it runs only when N8N_COMMAND names one. docs/contributing.md says how.
import { execFile, spawn } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packagePath } from '../../src/cli/paths.ts';
import { temporaryFolder } from '../support/command.ts';
import { startReceiver } from '../support/receiver.ts';
import { teamThatReachesLoopback } from './own-server.ts';

const { N8N_COMMAND = '' } = process.env;
const OFFLINE = ['DIAGNOSTICS', 'VERSION_NOTIFICATIONS', 'TEMPLATES', 'LICENSE_AUTO_RENEW'];
const RECIPES = ['freeze-key', 'grade-run', 'grade-run-http', 'live-traffic'];

/** A new n8n with the node installed, and the recipes imported with credentials for this team. */
async function installN8n(team, announceTo: string) {
  const folder = temporaryFolder();
  const settings = Object.fromEntries(OFFLINE.map((name) => [`N8N_${name}_ENABLED`, 'false']));
  const env = {
    ...process.env,
    ...settings,
    NODE_ENV: 'production',
    N8N_USER_FOLDER: folder,
    N8N_LISTEN_ADDRESS: '127.0.0.1',
    WEBHOOK_URL: 'http://127.0.0.1:5678',
  };
  for (const part of ['package.json', 'dist'])
    cpSync(packagePath(`integrations/n8n/${part}`), join(folder, '.n8n/nodes/node_modules/n8n-nodes-unseen', part), {
      recursive: true,
    });
  const n8n = async (...args) => (await promisify(execFile)(N8N_COMMAND, args, { env })).stdout;
  const load = (kind, things) => {
    writeFileSync(join(folder, 'import.json'), JSON.stringify(things));
    return n8n(`import:${kind}`, `--input=${join(folder, 'import.json')}`);
  };

  const credential = async (name, ...scopes) => ({
    id: name.replaceAll(' ', ''),
    name,
    type: 'unseenApi',
    data: { address: team.url, token: await team.token(...scopes) },
  });
  const run = await credential('Unseen run token', 'ingest', 'read');
  const bearer = { ...run, id: 'bearer', type: 'httpBearerAuth', data: { token: run.data.token } };
  await load('credentials', [
    await credential('Unseen edit token', 'edit'),
    run,
    bearer,
    await credential('Unseen live token', 'ingest', 'hooks'),
  ]);

  const recipes = RECIPES.map((name) =>
    JSON.parse(
      readFileSync(packagePath(`recipes/n8n/${name}.json`), 'utf8').replace('http://127.0.0.1:8787', team.url),
    ),
  );
  const nodeNamed = (name) => recipes.at(-1).nodes.find((node) => node.name === name);
  nodeNamed('When Unseen has news').parameters.events.push('run.graded');
  const parameters = {
    method: 'POST',
    url: announceTo,
    sendBody: true,
    specifyBody: 'json',
    jsonBody: '={{ JSON.stringify($json) }}',
  };
  Object.assign(nodeNamed('STAND-IN: announce'), { type: 'n8n-nodes-base.httpRequest', typeVersion: 4.2, parameters });
  await load('workflow', recipes);
  return { n8n, env, ids: recipes.map(({ id }) => id) };
}

test.runIf(N8N_COMMAND)(
  'a real n8n runs every recipe, and is triggered by an event',
  { timeout: 900_000 },
  async () => {
    const [team, chat] = await Promise.all([teamThatReachesLoopback(), startReceiver()]);
    onTestFinished(chat.close);
    const { n8n, env, ids } = await installN8n(team, chat.url);
    const [freeze, grade, gradeOverHttp, live] = ids;
    const execute = (id) => n8n('execute', `--id=${id}`, '--rawOutput');
    const get = async (path) => (await team.send('GET', `/v1/workflows/support-triage${path}`)).body;

    expect(await execute(freeze)).toContain('The key has 6 records');
    expect(await execute(gradeOverHttp)).toContain('20.0% (1 of 5');
    await execute(live);
    expect((await get('/live')).records).toBe(3);

    await n8n('publish:workflow', `--id=${live}`);
    const server = spawn(N8N_COMMAND, ['start'], { env: { ...env, N8N_RUNNERS_BROKER_PORT: '5680' }, stdio: 'ignore' });
    onTestFinished(() => void server.kill());
    await vi.waitUntil(async () => (await get('/webhooks')).data.length === 1, { timeout: 300_000, interval: 1000 });

    expect(await execute(grade)).toContain('20.0% (1 of 5');
    const { body } = await vi.waitUntil(() => chat.got[0], 120_000);
    expect(JSON.parse(body)).toMatchObject({ type: 'run.graded', summary: expect.stringContaining('20.0% (1 of 5') });
  },
);
