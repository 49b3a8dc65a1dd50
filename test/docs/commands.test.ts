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

const AFTER_QUICKSTART = [
  'files',
  'what-if',
  'guides/find-out-why',
  'guides/choose-a-threshold',
  'guides/compare-versions',
  'guides/grade-extraction',
  'guides/mend-the-key',
  'guides/monitor-live-traffic',
  'guides/judge-free-text',
].map((name) => `docs/${name}.md`);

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

/** Each page is run from the project's folder, with the variables that the pages before it have set. */
it.each([['README.md'], ['docs/quickstart.md', ...AFTER_QUICKSTART]])(
  'the commands from %s on print what is shown',
  async (...pages) => {
    const { port, data } = await firstStart();
    const script = pages
      .flatMap((page) => ['cd "$PROJECT"\n', ...blocks(page, 'sh')])
      .join('')
      .replace(RUN_ELSEWHERE, '')
      .replaceAll(':8787', `:${port}`)
      .replaceAll('.data/', `${data}/`);
    const env = { ...process.env, PROJECT: packagePath('') };
    const { stdout } = await promisify(execFile)('bash', ['-euc', script], { env });
    expect(stdout).not.toContain('/docs/catalogue#');
    const shown = pages.flatMap((page) => blocks(page, 'text'));
    expect(shown).not.toEqual([]);
    for (const text of shown) expect(stdout).toContain(text.trimEnd());
  },
);

it('the samples are what the example gives', async () => {
  const { port, data } = await firstStart();
  const headers = { authorization: `Bearer ${readFileSync(join(data, 'token-embedded'), 'utf8').trim()}` };
  for (const [name, path] of Object.entries(SAMPLES)) {
    const answer = await fetch(`http://127.0.0.1:${port}/v1/workflows/listing-review/${path}format=text`, { headers });
    await expect(await answer.text()).toMatchFileSnapshot(packagePath(`docs/samples/${name}.txt`));
  }
});
