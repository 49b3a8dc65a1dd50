import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CommandError } from '../../src/cli/command-error.ts';
import { packagePath } from '../../src/cli/paths.ts';

export type Wrangler = (args: string[], env: Record<string, string>) => Promise<void>;

/** Wrangler has the terminal, so that it can ask its user to log in. */
export async function runWrangler(args: string[], env: Record<string, string>): Promise<void> {
  const child = spawn(process.execPath, [packagePath('node_modules/wrangler/bin/wrangler.js'), ...args], {
    cwd: packagePath(''),
    env: { ...process.env, ...env },
    stdio: 'inherit',
  });
  const [code] = await once(child, 'exit');
  if (code !== 0)
    throw new CommandError('Wrangler could not deploy. Put right what it says above, and run this again.');
}

/** Sends the code and its secrets as one version, so that neither is ever live without the other. Gives its address. */
export async function uploadWorker(
  wrangler: Wrangler,
  secrets: Record<string, string | undefined>,
): Promise<string | undefined> {
  const folder = mkdtempSync(join(tmpdir(), 'unseen-deploy-'));
  const [secretsFile, outputFile] = [join(folder, 'secrets.json'), join(folder, 'output.jsonl')];
  const removeFolder = () => rmSync(folder, { recursive: true, force: true });
  // Ctrl-C ends Wrangler too. This process must outlive it, to delete the secrets.
  process.on('SIGINT', removeFolder);
  try {
    writeFileSync(secretsFile, JSON.stringify(secrets), { mode: 0o600 });
    await wrangler(['deploy', '--secrets-file', secretsFile], { WRANGLER_OUTPUT_FILE_PATH: outputFile });
    const entries = readFileSync(outputFile, 'utf8').trim().split('\n');
    const targets: string[] = entries.flatMap((entry) => JSON.parse(entry).targets ?? []);
    return targets.find((target) => /^https?:/.test(target));
  } finally {
    process.off('SIGINT', removeFolder);
    removeFolder();
  }
}
