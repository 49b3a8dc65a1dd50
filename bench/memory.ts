// Measures the isolate's live heap under the largest requests, and prints the table of docs/performance.md.
import { parseArgs } from 'node:util';
import { bundleWorker } from '../scripts/bundle.ts';
import type { LocalDatabase } from '../src/cli/server/database.ts';
import { type HeapWatch, watchHeap } from './memory/heap.ts';
import { LARGEST, withLargeConfig } from './memory/largest.ts';
import { type Send, type Session, startSession, withDatabase } from './session.ts';
import { printTable } from './table.ts';
import { asJson, SHAPES, type Workload } from './workloads.ts';

const AT_ONCE = 8;
const BURSTS: Record<string, () => Workload> = {
  'burst of 2,000 single records': () => SHAPES['many outputs'](2000),
  'burst of 2,000 under a large config': () => withLargeConfig(SHAPES['many outputs'](2000)),
};

const { values: options } = parseArgs({ options: { only: { type: 'string', default: '' } } });
const script = await bundleWorker('bench/memory/watched.ts');
await withDatabase('postgres', async (database) => {
  const names = Object.keys(LARGEST).filter((name) => name.includes(options.only));
  const columns: Record<string, number | string>[] = [];
  for (const name of names)
    columns.push(await inFreshIsolate(database, (...tools) => measureAll(...tools, LARGEST[name]!())));
  if (names.length > 0)
    printTable(
      'Megabytes alive on the heap at the peak (and with buffers)',
      ['Request', ...names],
      Object.keys(columns[0]!).map((request) => [request, ...columns.map((peaks) => peaks[request]!)]),
    );
  for (const name of Object.keys(BURSTS).filter((name) => name.includes(options.only)))
    console.log(
      `A ${name}: ${await inFreshIsolate(database, (...tools) => measureBurst(...tools, BURSTS[name]!()))} MB.`,
    );
});

async function inFreshIsolate<T>(
  database: LocalDatabase,
  job: (session: Session, heap: HeapWatch) => Promise<T>,
): Promise<T> {
  const session = await startSession(database, { script, inspect: true });
  const heap = await watchHeap(session.inspectorUrl!);
  try {
    return await job(session, heap);
  } finally {
    heap.close();
    await session.close();
  }
}

async function measureAll(
  session: Session,
  heap: HeapWatch,
  workload: Workload,
): Promise<Record<string, number | string>> {
  let send: Send;
  const peaks: Record<string, number | string> = { records: workload.key.length };
  peaks['freeze a key'] = await heap.peakDuring(async () => {
    send = await session.workflow(workload);
  });
  for (const [name, request] of Object.entries(requests(send!, workload)))
    peaks[name] = await heap.peakDuring(() => patiently(request)).catch(asRefusal);
  return peaks;
}

function requests(send: Send, { config, key, run, encode }: Workload): Record<string, () => Promise<unknown>> {
  const post = (attempt: number) => send('POST', `/runs?name=r${attempt}&version=v`, encode(run(attempt)));
  const get = (path: string) => () => send('GET', path);
  const atOnce = (request: (i: number) => Promise<unknown>) => () =>
    Promise.all(Array.from({ length: AT_ONCE }, (_, i) => patiently(() => request(i + 1))));
  const gate = Object.keys(config.thresholds!.auto_publish!)[0];
  return {
    'post a run': () => post(0),
    'post a run in one part': () => send('POST', '/runs/parts/records', encode(run(0))),
    [`${AT_ONCE} posts at once`]: atOnce(post),
    report: get('/runs/r0/report'),
    [`${AT_ONCE} reports at once`]: atOnce((i) => get(`/runs/r${i}/report`)()),
    'judgments as CSV': get('/runs/r0/records?format=csv'),
    comparison: get('/comparison?before=r0&after=r1'),
    variance: get('/variance?version=v'),
    'key gaps': get('/key-gaps?version=v'),
    'gate sweep': () => send('POST', '/runs/r0/what-if', asJson({ sweep: { gate, from: 0, step: 0.01 } })),
    'floor sweep': () => send('POST', '/runs/r0/what-if', asJson({ sweep: { floor: true, from: 0, step: 0.01 } })),
    suggestions: get('/runs/r0/suggestions'),
    'fetch inputs': get('/inputs'),
    'freeze a changed key': () => send('POST', '/keys?reason=bench', encode(key.slice(1))),
  };
}

async function measureBurst(session: Session, heap: HeapWatch, workload: Workload): Promise<string> {
  const send = await session.workflow(workload);
  return heap.peakDuring(() =>
    Promise.all(workload.run(0).map((record) => patiently(() => send('POST', '/runs/burst/records', asJson(record))))),
  );
}

/** Stopping to measure slows the Worker so much that a request can run out of time, or its connection be closed. */
async function patiently(request: () => Promise<unknown>, tries = 10): Promise<unknown> {
  return request().catch((error: Error) => {
    if (tries === 1 || !/ answered 429|too_slow|ECONNRESET/.test(error.message)) throw error;
    return patiently(request, tries - 1);
  });
}

/** A request past a limit is refused, which is as it should be. */
function asRefusal(error: Error): string {
  const status = / answered (413|422)/.exec(error.message)?.[1];
  if (!status) throw error;
  return `refused (${status})`;
}
