import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, it } from 'vitest';
import { build } from '../../scripts/bundle.ts';
import { freePort } from '../../scripts/cluster.ts';
import { packagePath } from '../../src/cli/paths.ts';
import { startCommand, temporaryFolder } from '../support/command.ts';

/** CI runs these itself, and the server is started below. */
const RUN_ELSEWHERE = /^npm (ci|start|test)$/gm;

const SAMPLES = {
  report: 'runs/v1-a/report?',
  comparison: 'comparison?before=v1-a&after=v2-a&',
  suggestions: 'runs/v1-a/suggestions?',
};

const read = (path) => readFileSync(packagePath(path), 'utf8');
const blocks = (page, language) =>
  [...read(page).matchAll(/^```(\w+)\n(.*?)^```/gms)].filter((block) => block[1] === language).map((block) => block[2]);

async function firstStart() {
  const [port, data] = [await freePort(), temporaryFolder()];
  await startCommand(['serve', '--port', `${port}`, '--data', data]).printed('Try next');
  return { port, data };
}

beforeAll(build);

it.each(['README.md', 'docs/quickstart.md'])('the commands in %s print what it shows', async (page) => {
  const { port, data } = await firstStart();
  const script = blocks(page, 'sh')
    .join('')
    .replace(RUN_ELSEWHERE, '')
    .replaceAll(':8787', `:${port}`)
    .replaceAll('.data/', `${data}/`);
  const { stdout } = await promisify(execFile)('bash', ['-euc', script], { cwd: packagePath('') });
  expect(stdout).not.toContain('/docs/catalogue#');
  expect(blocks(page, 'text')).not.toEqual([]);
  for (const shown of blocks(page, 'text')) expect(stdout).toContain(shown.trimEnd());
});

it('the samples are what the example gives', async () => {
  const { port, data } = await firstStart();
  const headers = { authorization: `Bearer ${readFileSync(join(data, 'token-embedded'), 'utf8').trim()}` };
  for (const [name, path] of Object.entries(SAMPLES)) {
    const answer = await fetch(`http://127.0.0.1:${port}/v1/workflows/listing-review/${path}format=text`, { headers });
    await expect(await answer.text()).toMatchFileSnapshot(packagePath(`docs/samples/${name}.txt`));
  }
});
