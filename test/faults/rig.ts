import type { ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { basename } from 'node:path';
import { bundleWorker } from '../../scripts/bundle.ts';
import type { Cluster } from '../../scripts/cluster.ts';
import { bridgeClient, startBridge } from '../../src/cli/server/bridge.ts';
import { openPostgres } from '../../src/cli/server/postgres.ts';
import { startWorker } from '../../src/cli/server/worker.ts';
import { startListener } from './events.ts';
import { startRelay } from './relay.ts';

export type Rig = Awaited<ReturnType<typeof startRig>>;

/** The product on a real Postgres, in parts that can each be broken. */
export async function startRig(cluster: Cluster) {
  const [script, database] = await Promise.all([bundleWorker('src/index.ts'), openPostgres(cluster.url)]);
  const bridge = await startBridge(database);
  const relay = await startRelay(bridge.endpoint);
  const operatorToken = randomBytes(32).toString('hex');
  const log = (line: string) => line.includes('"status":500') && console.error(line);
  const listener = await startListener();
  const options = { script, operatorToken, log, webhooks: { allowsPrivate: true } };
  const start = () => startWorker({ ...bridge, endpoint: relay.endpoint }, options);
  const rival = await start();
  const latestWorkerd = watchWorkerd();
  let worker = start();
  await worker;

  return {
    cluster,
    operatorToken,
    listener,
    hold: relay.hold,
    sql: bridgeClient(bridge.connectionString).query,
    /** Waits while the Worker is down. */
    url: async () => (await worker).url,
    /** A second Worker, which is never killed. Changes to a key take turns within one, so a race needs two. */
    rival: { url: async () => rival.url, tick: rival.tick },
    /** Kills the Worker's process with no warning, and starts another. */
    async killWorker() {
      const [killed, workerd] = [await worker, latestWorkerd()];
      worker = once(workerd, 'exit').then(killed.close).then(start);
      workerd.kill('SIGKILL');
      await worker;
    },
    async close() {
      await Promise.all([(await worker).close(), rival.close()]);
      listener.close();
      relay.close();
      await bridge.close();
      await database.close();
    },
  };
}

/** Miniflare does not hand over the process that it starts. */
function watchWorkerd() {
  const children: ChildProcess[] = [];
  subscribe('child_process', (message) => children.push((message as { process: ChildProcess }).process));
  return () => children.findLast((child) => basename(child.spawnfile).startsWith('workerd'))!;
}
