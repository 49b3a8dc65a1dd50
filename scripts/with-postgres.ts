// Runs Node with the given arguments, and with DATABASE_URL set to a throwaway Postgres.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startCluster } from './cluster.ts';

const cluster = await startCluster();
try {
  const env = { ...process.env, DATABASE_URL: cluster.url };
  const child = spawn(process.execPath, process.argv.slice(2), { env, stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, 'exit');
  process.exitCode = code ?? 1;
} finally {
  await cluster.remove();
}
