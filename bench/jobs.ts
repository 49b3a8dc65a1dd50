// The requests that several goals time.
import { bundleWorker } from '../scripts/bundle.ts';
import { startServer } from '../src/cli/server/server.ts';
import { type Contender, each } from './figures.ts';
import { type Send, type Session, sender } from './session.ts';
import { asJson, type Workload } from './workloads.ts';

/** Posts another run of the workflow in each round. */
export function postRun(send: Send, { run, encode }: Workload): Contender {
  return (round) => {
    const body = encode(run(round));
    return () => send('POST', `/runs?name=round-${round}`, body);
  };
}

/** Makes a workflow that has the runs "a", "b" and "c", all of version "v1". */
export async function withRuns(session: Session, workload: Workload): Promise<Send> {
  const send = await session.workflow(workload);
  for (const [index, name] of ['a', 'b', 'c'].entries())
    await send('POST', `/runs?name=${name}&version=v1`, workload.encode(workload.run(-1 - index)));
  return send;
}

export function get(send: Send, path: string): Contender {
  return each(() => send('GET', path));
}

/** Asks what run "a" would have done at 101 settings of its gate, or of its floor. */
export function sweep(send: Send, { config }: Workload, of: 'gate' | 'floor'): Contender {
  const setting = of === 'gate' ? { gate: Object.keys(config.thresholds!.auto_publish!)[0] } : { floor: true };
  const body = asJson({ sweep: { ...setting, from: 0, to: 1, step: 0.01 } });
  return each(() => send('POST', '/runs/a/what-if', body));
}

/** Lends a bare Worker on the same database, which only parses a body, hashes it and stores it. */
export async function withBareWorker<T>(session: Session, job: (send: Send) => Promise<T>): Promise<T> {
  const script = await bundleWorker('bench/floors/worker.ts');
  await session.sql('create table floor (fingerprint text primary key, body text not null)');
  const bare = await startServer({ database: session.database, script, log: console.error });
  try {
    return await job(sender(bare.url));
  } finally {
    await bare.close();
    await session.sql('drop table floor');
  }
}
