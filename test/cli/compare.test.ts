import { expect, test } from 'vitest';
import { runCommand } from '../support/command.ts';
import { listingWorkflow } from '../support/workflows.ts';
import { flawless, LISTING, listingRun, saved } from './files.ts';

const compare = (...args: string[]) => runCommand(['compare', ...args]);

test("every format is the API's, to the letter", async () => {
  const workflow = await listingWorkflow('v1-a', 'v2-a');
  const served = (format: string) => workflow.get(`/comparison?before=v1-a&after=v2-a&format=${format}`);
  const printed = async (format: string) =>
    (await compare(...LISTING, '--format', format, listingRun('v1-a'), listingRun('v2-a'))).stdout;
  expect(JSON.parse(await printed('json'))).toEqual(await served('json'));
  for (const format of ['text', 'markdown', 'junit']) expect(await printed(format)).toBe(await served(format));
});

test("several files a side give the figures of a server's versions", async () => {
  const [earlier, later] = [
    ['v1-a', 'v1-b'],
    ['v2-a', 'v2-b'],
  ];
  const served = await (await listingWorkflow(...earlier, ...later)).get(
    '/comparison?before_version=v1&after_version=v2',
  );
  const sides = ['--before', ...earlier.map(listingRun), ...later.flatMap((name) => ['--after', listingRun(name)])];
  const { verdict, paired, changes, before } = JSON.parse(
    (await compare(...sides, ...LISTING, '--format', 'json')).stdout,
  );
  expect(served).toMatchObject({ verdict, paired, changes, before: { ...before, version: 'v1' } });
});

test('an outage among several files is left out', async () => {
  const { exam, run, outage } = flawless();
  const [old, up, down] = [saved('old.json', run), saved('up.json', run), saved('down.json', outage)];
  const { code, stdout } = await compare(...exam, '--format', 'json', '--before', old, '--after', up, down);
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { after: { runs: ['up'] }, left_out: [{ name: 'down' }] }]);
});

test('a regression exits with 1, and says what broke', async () => {
  const { code, stderr } = await compare(...LISTING, listingRun('v2-a'), listingRun('v1-a'));
  expect(code).toBe(1);
  expect(stderr).toContain('v1-a is worse than run v2-a');
});

test('no change exits with 0, and files of the same name are told apart by their paths', async () => {
  const { exam, run } = flawless();
  const [before, after] = [saved('run.json', run), saved('run.json', run)];
  const { code, stdout } = await compare(...exam, '--format', 'json', before, after);
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ verdict: 'no_change', before: { run: before }, after: { run: after } });
});

test('an outage on either side exits with 1', async () => {
  const { exam, run, outage } = flawless();
  const [up, down] = [saved('up.json', run), saved('down.json', outage)];
  expect((await compare(...exam, up, down)).code).toBe(1);
  expect((await compare(...exam, down, up)).code).toBe(1);
});

test.each([
  [[listingRun('v1-a')], "Name two runs' files"],
  [[listingRun('v1-a'), 'absent.csv'], 'absent.csv: There is no such file'],
  [['--format', 'csv', 'a.json', 'b.json'], 'text, markdown, json'],
  [['a.json', 'b.json', 'c.json'], 'use --before and --after'],
  [['--before', 'a.json', './a.json', '--after', 'b.json'], 'named twice'],
  [['--after-version', 'v2'], 'needs --url'],
  [['--url', 'http://127.0.0.1', 'a'], '--config takes "current" or a fingerprint with --url'],
])('%j cannot be compared', async (args, words) => {
  expect(await compare(...LISTING, ...args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(words) });
});

test('with the earlier config, a changed threshold or rule shows as it does on a server', async () => {
  const outputs = { total: { type: 'number', confidence_field: 'sure' } };
  const gated = (total) => ({ outputs, routing: { by: 'gate' }, thresholds: { auto_publish: { total } } });
  const key = Array.from({ length: 100 }, (_, i) => ({ id: `r${i}`, total: 5 }));
  const run = saved(
    'run.json',
    key.map(({ id }, i) => (i < 10 ? { id, total: 6, sure: 0.7 } : { id, total: 5, sure: 0.95 })),
  );
  const outcome = async (before, after) => {
    const configs = ['--before-config', saved('old.json', before), '--config', saved('new.json', after)];
    const { code, stdout } = await compare(...configs, '--key', saved('key.json', key), '--format', 'json', run, run);
    const { verdict, warnings = [] } = JSON.parse(stdout || '{}');
    return [code, verdict, ...warnings.map(({ code }) => code).filter((code) => code === 'grading_changed')];
  };
  const lenient = { ...gated(0.6), outputs: { total: { ...outputs.total, tolerance: 1 } } };
  expect(await outcome(gated(0.9), gated(0.6))).toEqual([1, 'worse']);
  expect(await outcome({ outputs, routing: { by: 'all_auto' } }, gated(0.9))).toEqual([0, 'better']);
  expect(await outcome(gated(0.6), lenient)).toEqual([0, 'no_change', 'grading_changed']);
  expect(await outcome({ outputs, routing: { map: { SEND: 'auto' } } }, gated(0.9))).toEqual([2, undefined]);
});

test('without the earlier config, a verdict that a changed threshold could overturn says so in its summary', async () => {
  const outputs = { total: { type: 'number', confidence_field: 'sure' } };
  const key = Array.from({ length: 100 }, (_, i) => ({ id: `r${i}`, total: 5 }));
  const runOf = (sure) => key.map((record, i) => ({ ...record, route: 'SEND', sure: i < 30 ? sure : 0.95 }));
  const said = async (routing, before, after, withEarlier = false) => {
    const config = saved('config.json', { outputs, routing, thresholds: { auto_publish: { total: 0.9 } } });
    const configs = ['--config', config, ...(withEarlier ? ['--before-config', config] : [])];
    const runs = [saved('before.json', runOf(before)), saved('after.json', runOf(after))];
    const { stdout } = await compare(...configs, '--key', saved('key.json', key), '--format', 'json', ...runs);
    const { verdict, summary } = JSON.parse(stdout);
    return [verdict, summary.includes('--before-config')];
  };
  const [byGate, byField] = [{ by: 'gate' }, { map: { SEND: 'auto' } }];
  expect(await said(byGate, 0.7, 0.7)).toEqual(['no_change', true]);
  expect(await said(byGate, 0.7, 0.7, true)).toEqual(['no_change', false]);
  expect(await said(byField, 0.7, 0.95)).toEqual(['better', true]);
  expect(await said(byField, 0.95, 0.95)).toEqual(['no_change', false]);
});
