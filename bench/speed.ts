// Times Unseen beside its floors, and prints the tables of docs/performance.md.
import { parseArgs } from 'node:util';
import { build, bundleWorker } from '../scripts/bundle.ts';
import { startCluster } from '../scripts/cluster.ts';
import type { Database } from '../src/cli/server/database.ts';
import { openEmbedded } from '../src/cli/server/embedded.ts';
import { openPostgres } from '../src/cli/server/postgres.ts';
import { startServer } from '../src/cli/server/server.ts';
import { LIMITS } from '../src/limits.ts';
import { sender, startSession } from './session.ts';
import { historyGrowth } from './speed/history.ts';
import { commandRatio, gradingRatio, storingRatio } from './speed/local.ts';
import { type Operation, type Timed, timeOperations } from './speed/operations.ts';
import { startUpCost } from './speed/start-up.ts';
import { times } from './speed/timing.ts';
import { printTable } from './table.ts';
import { SHAPES, type Shape, type Workload } from './workloads.ts';

const RELATIONS: [Operation, Operation][] = [
  ['post a run', 'post it as JSON'],
  ['comparison', 'report'],
  ['sweep of 101 steps', 'report'],
  ['suggestions', 'report'],
];

const { values: options } = parseArgs({
  options: {
    on: { type: 'string', default: 'pglite,postgres,local' },
    shapes: { type: 'string', default: Object.keys(SHAPES).join() },
    sizes: { type: 'string', default: '500,5000,20000' },
  },
});
const places = options.on.split(',');
const shapes = options.shapes.split(',') as Shape[];
const sizes = options.sizes.split(',').map(Number);

await build();
if (places.includes('pglite')) await overHttp('PGlite', await openEmbedded());
if (places.includes('postgres')) {
  const cluster = await startCluster();
  await overHttp('Postgres', await openPostgres(cluster.url)).finally(cluster.remove);
}
if (places.includes('local')) {
  await bySize('Reading and grading in a warm process, over parsing and hashing', gradingRatio);
  await bySize('The same, with the canonical form and its fingerprint', storingRatio);
  await bySize('`unseen grade`, over a script that reads, parses and hashes', commandRatio);
}

async function overHttp(title: string, database: Database): Promise<void> {
  const lent = { ...database, close: async () => {} };
  const session = await startSession(lent);
  const floor = await startServer({ database: lent, script: await bundleWorker('bench/speed/floor.ts') });
  try {
    await floor.sql('create table floor (fingerprint text primary key, body text not null)');
    for (const shape of shapes) {
      const bySizes = new Map<number, Timed>();
      for (const workload of sizes.map((size) => SHAPES[shape](size)).filter(fitsInOneBody))
        bySizes.set(workload.key.length, await timeOperations(session, sender(floor.url), workload));
      printOperations(`${title}, ${shape}: milliseconds, and times the floor`, bySizes);
      printRelations(bySizes);
    }
    const { api, page } = await historyGrowth(session);
    console.log(`${title}: history at 10,000 runs over 100 is ${times(api)} in the API and ${times(page)} as a page.`);
    console.log(`The Worker takes ${Math.round(await startUpCost(lent))} ms longer to start than an empty one.\n`);
  } finally {
    await Promise.all([session.close(), floor.close()]);
    await database.close();
  }
}

function printOperations(title: string, bySizes: Map<number, Timed>): void {
  const [first] = bySizes.values();
  const [small, large] = [bySizes.get(500), bySizes.get(5000)];
  printTable(
    title,
    ['Operation', ...[...bySizes.keys()].map((size) => `${size} records`), '5,000 over 500', 'Round trips'],
    (Object.keys(first!.ms) as Operation[]).map((name) => [
      name,
      ...[...bySizes.values()].map(({ ms }) => `${ms[name].toFixed(1)} (${times(ms[name] / ms.floor)})`),
      small && large ? times(large.ms[name] / small.ms[name]) : '',
      name === 'floor' ? 1 : first!.roundTrips[name],
    ]),
  );
}

function printRelations(bySizes: Map<number, Timed>): void {
  for (const [slower, faster] of RELATIONS) {
    const ratios = [...bySizes.values()].map(({ ms }) => times(ms[slower] / ms[faster]));
    console.log(`${slower} over ${faster}: ${ratios.join(', ')}`);
  }
  console.log();
}

async function bySize(title: string, ratio: (workload: Workload) => Promise<number>): Promise<void> {
  const rows = [];
  for (const shape of shapes) {
    const row: string[] = [shape];
    for (const workload of sizes.map((size) => SHAPES[shape](size)))
      row.push(fitsInOneBody(workload) ? times(await ratio(workload)) : 'past the body limit');
    rows.push(row);
  }
  printTable(title, ['Shape', ...sizes.map((size) => `${size} records`)], rows);
}

function fitsInOneBody({ run, encode }: Workload): boolean {
  return encode(run(0)).bytes.length <= LIMITS.bodyBytes;
}
