import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { packagePath } from '../../src/cli/paths.ts';

const EXAMPLE = 'node_modules/unseen/fixtures/listing-review';
const scratch = mkdtempSync(join(tmpdir(), 'unseen-package-'));
const source = join(scratch, 'source');

const run = async (cwd: string, program: string, ...args: string[]) =>
  (await promisify(execFile)(program, args, { cwd }).catch(withOutput)).stdout;
const node = (cwd: string, ...args: string[]) => run(cwd, process.execPath, ...args);
// On Windows, `npm` itself is a script that only a shell can start.
const npm = (cwd: string, ...args: string[]) => node(cwd, process.env.npm_execpath!, ...args);

function withOutput(error: Error & { stdout: string }): never {
  throw new Error(error.message + error.stdout);
}

/** The working tree as a repository of its own, so that the checkout's dist/ is neither used nor disturbed. */
async function commitWorkingTree() {
  const listed = await run(packagePath(''), 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const name of listed.split('\0'))
    if (name && name !== 'node_modules' && existsSync(packagePath(name))) cpSync(packagePath(name), join(source, name));
  await run(source, 'git', 'init');
  await run(source, 'git', 'add', '--all');
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  await run(source, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '--message=Package');
}

async function pack() {
  symlinkSync(packagePath('node_modules'), join(source, 'node_modules'), 'junction');
  await npm(source, 'pack', '--pack-destination', scratch);
  return join(scratch, `${manifest.name}-${manifest.version}.tgz`);
}

async function install(name: string, spec: string) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  cpSync(packagePath('test/package/consumer.ts'), join(project, 'consumer.ts'));
  await npm(project, 'install', '--prefer-offline', '--no-audit', '--no-fund', spec);
}

async function serve(cwd: string) {
  const args = [join('node_modules/unseen', manifest.bin.unseen), 'serve', '--port', '0'];
  const env = { ...process.env, DATABASE_URL: '' };
  const child = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  let welcome = '';
  for await (const line of createInterface({ input: child.stdout })) {
    welcome += `${line}\n`;
    if (line.includes('Ctrl-C')) break;
  }
  child.stdout.resume();
  expect(welcome).toContain('9 of 36');
  return { url: /running at (\S+)/.exec(welcome)![1]!, token: /token is (\S+)/.exec(welcome)![1]! };
}

function compile(project: string, ...options: string[]) {
  const types = ['--typeRoots', packagePath('node_modules/@types'), '--types', 'node'];
  const tsc = packagePath('node_modules/typescript/bin/tsc');
  return node(
    project,
    tsc,
    'consumer.ts',
    '--strict',
    '--skipDefaultLibCheck',
    '--target',
    'ES2022',
    ...types,
    ...options,
  );
}

beforeAll(async () => {
  await commitWorkingTree();
  await Promise.all([
    pack().then((tarball) => install('pack', tarball)),
    install('git', `git+${pathToFileURL(source)}`),
  ]);
});
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 10 }));

describe.each(['pack', 'git'])('installed from %s', (name) => {
  const project = join(scratch, name);

  test('unseen grade prints the report', async () => {
    const files = ['--config', `${EXAMPLE}/config.json`, '--key', `${EXAMPLE}/key.json`, `${EXAMPLE}/runs/v2-a.json`];
    expect(await npm(project, 'exec', '--no', '--', 'unseen', 'grade', ...files)).toContain('1 of 26');
  });

  test('unseen serve answers a client that was compiled against its types', async () => {
    const [{ url, token }] = await Promise.all([
      serve(project),
      compile(project, '--module', 'NodeNext'),
      compile(project, '--module', 'ESNext', '--moduleResolution', 'Bundler', '--noEmit', '--skipLibCheck'),
    ]);
    expect(await node(project, 'consumer.js', url, token, `${EXAMPLE}/runs/v1-a.json`)).toBe('9\n');
    expect((await fetch(`${url}/assets/swagger-ui.css`, { method: 'HEAD' })).status).toBe(200);
  });
});
