import { type ChildProcess, spawn } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { basename } from 'node:path';

/** After `kill -9` of this process, workerd would live on and keep its port. Windows ends a child by itself. */
export function stopWorkerdOnExit(): void {
  if (process.platform === 'win32') return;
  // Miniflare does not hand over the process that it starts.
  subscribe('child_process', (message) => {
    const { process: child } = message as { process: ChildProcess };
    child.once('spawn', () => basename(child.spawnfile) === 'workerd' && guard(child));
  });
}

/** The shell waits on a pipe, which the system closes however this process ends. */
function guard(child: ChildProcess): void {
  const shell = spawn('/bin/sh', ['-c', `read _; kill -9 ${child.pid}`], { stdio: ['pipe', 'ignore', 'ignore'] });
  child.once('exit', () => shell.kill());
}
