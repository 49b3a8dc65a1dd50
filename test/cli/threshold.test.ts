import { expect, test } from 'vitest';
import { newWorkflow, server } from '../support/api.ts';
import { runCommand } from '../support/command.ts';
import { examOf, saved } from './files.ts';

const config = {
  outputs: { intent: { type: 'label', confidence_field: 'confidence' } },
  routing: { by: 'gate' },
  thresholds: { auto_publish: { intent: 0.5 } },
};
const key = Array.from({ length: 120 }, (_, i) => ({ id: `q${i}`, intent: i % 2 ? 'refund' : 'delivery' }));
/** The first 100 are right at 0.9, and the others wrong at 0.6. */
const run = key.map(({ id, intent }, i) =>
  i < 100 ? { id, intent, confidence: 0.9 } : { id, intent: key[i - 1].intent, confidence: 0.6 },
);
const offline = (...args: string[]) =>
  runCommand([
    'threshold',
    ...examOf(saved('config.json', config), saved('key.json', key)),
    ...args,
    saved('a.json', run),
  ]);

test("files and a stored run give the API's answer, to the letter", async () => {
  const workflow = await newWorkflow(config, key);
  await workflow.post('a', run);
  const served = await workflow.get('/runs/a/threshold?target=0.05');
  expect(served).toMatchObject({ threshold: 0.9, headline: { silent_error_rate: { count: 0, of: 100 } } });
  expect(JSON.parse((await offline('--target', '5%', '--format', 'json')).stdout)).toEqual(served);
  const stdout = await workflow.get('/runs/a/threshold?target=0.05&format=text');
  expect(await offline('--target', '0.05')).toMatchObject({ code: 0, stdout });
  const stored = ['threshold', '--url', server.url, '--workflow', 'w', '--target', '5%', 'a'];
  expect(await runCommand(stored, { UNSEEN_TOKEN: workflow.team.admin })).toMatchObject({ code: 0, stdout });
});

test('no safe threshold exits with 1, and says why', async () => {
  expect(await offline('--target', '1%')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('too few records'),
  });
});

test.each([
  [[], '--target takes'],
  [['--target', '2'], 'such as 2% or 0.02'],
  [['--target', '2%', '--output', 'intnet'], 'Did you mean "intent"?'],
])('%j cannot be searched', async (args, words) => {
  expect(await offline(...args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(words) });
});
