import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { freePort } from '../../scripts/cluster.ts';
import { runCommand } from '../support/command.ts';
import { onRealPostgres } from '../support/database.ts';

test.each([
  [['--version'], manifest.version],
  [['--help'], 'migrate'],
  [['serve', '--help'], '--data DIR'],
  [['help'], 'migrate'],
  [['help', 'grade'], '--key FILE'],
])('%j prints %s', async (args, text) => {
  expect(await runCommand(args)).toEqual({ code: 0, stdout: expect.stringContaining(text), stderr: '' });
});

test.each([
  [['srve'], 'no command "srve"'],
  [['serve', '--prot', '1'], '--prot'],
  [['grade', '--confg', 'x'], "unseen: Unknown option '--confg'. --help lists the options."],
  [['serve', '--port', '65536'], '0 to 65535'],
  [['serve', '--host', 'my laptop'], 'IP address'],
  [['migrate'], 'Set DATABASE_URL'],
])('%j is explained in one line', async (args, text) => {
  const { code, stderr } = await runCommand(args);
  expect(code).toBe(2);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(text)]);
});

test.each([
  ['postgres://me:hunter2@127.0.0.1:PORT/db', 'ECONNREFUSED'],
  ['postgres://me:hunter2/x@127.0.0.1:PORT/db', 'Invalid URL'],
  ['me:hunter2@127.0.0.1:PORT/db', 'must look like'],
])('%s is explained without its password', async (url, text) => {
  const { code, stderr } = await runCommand(['migrate'], { DATABASE_URL: url.replace('PORT', `${await freePort()}`) });
  expect(code).toBe(2);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(text)]);
  expect(stderr).not.toContain('hunter2');
});

test("the ending of Neon's connection string draws no warning", async () => {
  const DATABASE_URL = `postgres://me:x@127.0.0.1:${await freePort()}/db?sslmode=require&channel_binding=require`;
  const { stderr } = await runCommand(['migrate'], { DATABASE_URL });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining('ECONNREFUSED')]);
});

test.runIf(onRealPostgres)('migrating again is harmless', async () => {
  const result = await runCommand(['migrate'], { DATABASE_URL: process.env.DATABASE_URL! });
  expect(result).toMatchObject({ code: 0, stdout: 'The database is up to date.\n' });
});
