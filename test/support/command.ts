import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { packagePath } from '../../src/cli/paths.ts';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'unseen-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}

/** Starts the built command, which ends with the test at the latest. */
export function startCommand(args: string[], env: Record<string, string> = {}) {
  const hasGroups = process.platform !== 'win32';
  const child = spawn(process.execPath, [packagePath('dist/cli/main.js'), ...args], {
    env: { ...process.env, DATABASE_URL: '', OPERATOR_TOKEN: '', UNSEEN_TOKEN: '', ...env },
    detached: hasGroups,
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const finished = once(child, 'close').then(([code]) => ({ code, ...output }));
  /** Signals the command and what it started, as a terminal does. */
  const kill = (signal: NodeJS.Signals) => {
    if (child.exitCode === null && child.signalCode === null)
      process.kill(hasGroups ? -child.pid! : child.pid!, signal);
    return finished;
  };
  onTestFinished(async () => void (await kill('SIGKILL')));

  const printed = (text: string) =>
    vi.waitUntil(() => {
      if (output.stdout.includes(text)) return output.stdout;
      if (child.exitCode !== null) throw new Error(`The command ended early: ${output.stderr}`);
    }, 100_000);
  return { child, finished, kill, printed };
}

export const runCommand = (args: string[], env?: Record<string, string>) => startCommand(args, env).finished;
