import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lockFolder } from '../../src/cli/server/lock.ts';
import { caller, expectStatus, server } from '../support/api.ts';
import { runCommand, startCommand, temporaryFolder } from '../support/command.ts';

// Windows has neither file modes nor a signal that a test can send to a command and its children.
const posix = test.skipIf(process.platform === 'win32');

async function serve(data: string, port = '0', ...options: string[]) {
  const command = startCommand(['serve', '--port', port, '--data', data, ...options]);
  const welcome = await command.printed('Ctrl-C');
  const url = /running at (\S+)/.exec(welcome)![1]!;
  const kept = (name: string) => (existsSync(join(data, name)) ? readFileSync(join(data, name), 'utf8').trim() : '');
  const list = async (token: string, path: string) => expectStatus(await caller(token, url)('GET', path), 200).data;
  return { ...command, welcome, url, token: kept('token-embedded'), operator: kept('operator-token'), list };
}

posix('the first start shows the example, and later ones say where its token is', async () => {
  const data = join(temporaryFolder(), 'data');
  const first = await serve(data);
  expect(first.welcome).toMatch(/silent error/i);
  expect(first.welcome).toContain(`Bearer ${first.token}`);
  for (const name of ['', 'postgres', 'token-embedded', 'operator-token']) {
    expect(statSync(join(data, name)).mode & 0o077, name).toBe(0);
  }
  await fetch(`${first.url}/health`);
  const logged = (await first.printed('/health')).split('\n').filter((line) => line.startsWith('{'));
  expect(logged).toHaveLength(1);
  expect(await first.kill('SIGINT')).toMatchObject({ code: 0, stderr: '' });

  const second = await serve(data);
  expect(second.welcome).toContain(join(data, 'token-embedded'));
  expect(second.welcome).not.toContain(first.token);
  expect(await second.list(first.token, '/v1/workflows/listing-review/runs')).toHaveLength(6);
  const rounds = await second.list(first.token, '/v1/workflows/ticket-sorting/live/rounds');
  expect(rounds.map(({ checked }) => checked)).toEqual([20, 30, 30, 30, 30, 30]);
  expect(await second.list(first.token, '/v1/workflows/ticket-sorting/live/alerts')).toEqual([]);
});

posix('a first start that was killed is finished by the next, on the same port and folder', async () => {
  const data = temporaryFolder();
  // What a kill leaves while the database is being made, and then while the example is being loaded.
  mkdirSync(join(data, 'postgres.new'));
  writeFileSync(join(data, 'postgres.new', 'PG_VERSION'), '');
  const first = await serve(data);
  first.child.kill('SIGKILL');
  await first.finished;
  renameSync(join(data, 'token-embedded'), join(data, 'token-embedded.pending'));

  const second = await serve(data, new URL(first.url).port);
  expect(second.welcome).toContain(`Bearer ${first.token}`);
  expect(await second.list(first.operator, '/v1/teams')).toHaveLength(1);
  expect(await second.list(first.token, '/v1/workflows/listing-review/runs')).toHaveLength(6);
});

posix('a restored database gets no second team, with or without its token', async () => {
  const [data, restored] = [temporaryFolder(), temporaryFolder()];
  const first = await serve(data);
  await first.kill('SIGINT');
  cpSync(join(data, 'postgres'), join(restored, 'postgres'), { recursive: true });

  const second = await serve(restored);
  const teams = await second.list(second.operator, '/v1/teams');
  expect(teams).toHaveLength(1);
  expect(second.welcome).toContain(`/v1/teams/${teams[0].id}/tokens`);
  expect(await second.list(first.token, '/v1/workflows')).toHaveLength(2);
  await second.kill('SIGINT');

  writeFileSync(join(restored, 'token-of-the-old-database'), first.token);
  const third = await serve(restored);
  expect(third.welcome).toContain(join(restored, 'token-of-the-old-database'));
  expect(await third.list(third.operator, '/v1/teams')).toHaveLength(1);
});

test.runIf(process.platform === 'linux')('--host chooses the address', async () => {
  const { url } = await serve(temporaryFolder(), '0', '--host', '127.0.0.2');
  expect((await fetch(`${url}/health`)).ok).toBe(true);
  expect(new URL(url).hostname).toBe('127.0.0.2');
  await expect(fetch(url.replace('127.0.0.2', '127.0.0.1'))).rejects.toThrow();
});

test('a data folder that cannot be written is explained in one line', async () => {
  const file = join(temporaryFolder(), 'file');
  writeFileSync(file, '');
  const { code, stderr } = await runCommand(['serve', '--data', join(file, 'data')]);
  expect(code).toBe(2);
  expect(stderr).toMatch(/^unseen: Cannot write to the data folder .*--data.\n$/);
});

test('a locked data folder is explained in one line, however its path is written', async () => {
  const data = temporaryFolder();
  const unlock = await lockFolder(data);
  expect(await runCommand(['serve', '--port', '0', '--data', `${data}/other/..`])).toEqual({
    code: 2,
    stdout: '',
    stderr: `unseen: Another Unseen is using the data folder ${data}. Stop it, or choose another with --data.\n`,
  });
  unlock();
  (await lockFolder(data))();
});

test('a taken port is explained in one line', async () => {
  const { port } = new URL(server.url);
  expect(await runCommand(['serve', '--port', port, '--data', temporaryFolder()])).toEqual({
    code: 2,
    stdout: '',
    stderr: `unseen: Port ${port} is already in use. Choose another with --port.\n`,
  });
});
