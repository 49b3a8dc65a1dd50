import { readFileSync, truncateSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../src/cli/paths.ts';
import { runCommand, startCommand, temporaryFolder } from '../support/command.ts';
import { fixturePath } from '../support/fixtures.ts';
import { listingWorkflow } from '../support/workflows.ts';
import { examOf, flawless, LISTING, listingRun, saved } from './files.ts';

const grade = (...args: string[]) => runCommand(['grade', ...args]);

test("every format is the API's, to the letter", async () => {
  const workflow = await listingWorkflow('v1-a');
  const printed = async (format: string) => (await grade(...LISTING, '--format', format, listingRun('v1-a'))).stdout;
  expect(JSON.parse(await printed('json'))).toEqual(await workflow.get('/runs/v1-a/report'));
  expect(await printed('csv')).toBe(await workflow.get('/runs/v1-a/records?format=csv'));
  for (const format of ['text', 'markdown', 'junit'])
    expect(await printed(format)).toBe(await workflow.get(`/runs/v1-a/report?format=${format}`));
});

test('every kind of file gives the same report', async () => {
  const report = async (key: string, run: string) => {
    const exam = examOf(fixturePath('shapes/config.json'), fixturePath(`shapes/${key}`));
    return JSON.parse((await grade(...exam, '--format=json', fixturePath(`shapes/${run}`))).stdout);
  };
  const expected = await report('key.json', 'run.json');
  expect(await report('key.csv', 'run.jsonl')).toEqual(expected);
  expect(await report('key.xlsx', 'run.tsv')).toEqual(expected);
  expect(await report('key.json', 'run.xlsx')).toEqual(expected);
});

describe('the exit code', () => {
  test('is 0 for a run that passes its release check', async () => {
    const result = await grade(...LISTING, '--name', 'tuesday', listingRun('v2-a'));
    expect(result).toEqual({ code: 0, stdout: expect.stringContaining('Release check: passed'), stderr: '' });
    expect(result.stdout).toContain('Report on run tuesday');
  });

  test('is 1 for a run that fails it, with the reasons beside the report', async () => {
    const { code, stderr } = await grade(...LISTING, '--format', 'json', listingRun('v1-a'));
    expect(code).toBe(1);
    expect(stderr).toContain('9 of 36');
  });

  test('is 0 with no release check, but 1 for an outage', async () => {
    const { exam, run, outage } = flawless();
    expect((await grade(...exam, saved('run.json', run))).code).toBe(0);
    const { code, stdout, stderr } = await grade(...exam, '--format', 'json', saved('run.json', outage));
    expect([code, JSON.parse(stdout).release]).toEqual([1, null]);
    expect(stderr).toContain('50.0% of the model calls failed');
  });
});

describe('a refusal', () => {
  async function expectRefused(args: string[], ...words: string[]) {
    const { code, stdout, stderr } = await grade(...args);
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    for (const word of words) expect(stderr).toContain(word);
    expect(stderr).not.toMatch(/^\s+at /m);
    return stderr;
  }

  test('names the file, the records, their rows and the remedy', async () => {
    const path = saved('run.csv', 'id,route,topics\nt1,SEND,billing\nt2,,billing\nt3,,billing\n');
    const lead = `${path} was refused, with 2 problems`;
    await expectRefused([...flawless(3).exam, path], lead, 't2 (row 3), t3 (row 4): route is missing. Send where');
  });

  test('counts the problems that it does not list', async () => {
    const { exam, run } = flawless(150);
    await expectRefused([...exam, saved('run.json', run.slice(0, 10))], 't100, t101', 'And 130 more');
  });

  test('blames the config or the key when the fault is theirs', async () => {
    const { config, key, run } = flawless();
    const [goodConfig, goodKey, runPath] = [saved('c.json', config), saved('k.json', key), saved('r.json', run)];
    const [badConfig, badKey] = [saved('c.json', { ...config, relase: {} }), saved('k.json', '[{"id": 1,]')];
    await expectRefused([...examOf(badConfig, goodKey), runPath], badConfig, 'Did you mean "release"?');
    await expectRefused([...examOf(goodConfig, badKey), runPath], badKey, 'broken on line 1');
  });

  test('cannot steer a terminal', async () => {
    const { exam, run } = flawless();
    const path = saved('run.json', [...run, { ...run[0], id: 'x\u001b[2J\u009b\u202e' }]);
    const stderr = (await expectRefused([...exam, path])) + (await expectRefused([...exam, '\u001b[2J\n.json']));
    for (const character of ['\u001b', '\u009b', '\u202e', '\n.json']) expect(stderr).not.toContain(character);
  });

  test('explains a file that cannot be read', async () => {
    const huge = saved('huge.json', '');
    truncateSync(huge, 64 * 1024 * 1024 + 1);
    await expectRefused([...LISTING, 'absent.json'], 'absent.json: There is no such file');
    await expectRefused([...LISTING, temporaryFolder()], 'is a folder');
    await expectRefused([...LISTING, saved('run.json', '')], 'is empty');
    await expectRefused([...LISTING, saved('run.pdf', '[]')], 'must end in .json');
    await expectRefused([...LISTING, huge], '64 MiB');
  });

  test.each([
    [[], "Name one run's file"],
    [['a.json', 'b.json'], "Name one run's file"],
    [['--config', 'c.json', 'a.json'], '--key FILE'],
    [['--format', 'constructor', 'a.json'], 'text, markdown, json, junit, csv'],
    [['--workflow', 'w', 'a.json'], '--workflow needs --url'],
    [['--confg', 'c.json'], '--confg'],
  ])('explains the arguments %j', async (args, words) => {
    await expectRefused(args, words);
  });
});

test('tidy-ups and warnings about the key are told beside the report', async () => {
  const { config, key, run } = flawless();
  const exam = examOf(saved('c.json', { ...config, trap_field: 'trapp' }), saved('k.json', key));
  const { code, stderr } = await grade(...exam, saved('RUN.JSON', `\ufeff${JSON.stringify(run)}`));
  expect(code).toBe(0);
  expect(stderr).toContain('k.json: The config names the key field trapp');
  expect(stderr).toContain('RUN.JSON: A byte-order mark');
});

describe('through a pipe', () => {
  test('a large result reaches a slow reader whole', async () => {
    const { exam, run } = flawless(20_000);
    const { child, finished } = startCommand(['grade', ...exam, '--format', 'csv', saved('run.json', run)]);
    child.stdout.once('data', async () => {
      child.stdout.pause();
      await setTimeout(200);
      child.stdout.resume();
    });
    const { code, stdout } = await finished;
    expect([code, stdout.trimEnd().split('\r\n').length]).toEqual([0, 20_001]);
  });

  test.each([
    ['v2-a', 0],
    ['v1-a', 1],
  ])('a reader that has left does not change the exit code of %s', async (name, code) => {
    const { child, finished } = startCommand(['grade', ...LISTING, listingRun(name)]);
    child.stdout.destroy();
    child.stderr.destroy();
    expect((await finished).code).toBe(code);
  });
});

test('the manual lists every option of --help', async () => {
  const manual = readFileSync(packagePath('docs/command-line.md'), 'utf8');
  for (const command of ['grade', 'compare', 'threshold', 'serve'])
    for (const option of (await runCommand([command, '--help'])).stdout.match(/--[a-z-]+/g)!)
      expect(manual).toContain(option);
});
