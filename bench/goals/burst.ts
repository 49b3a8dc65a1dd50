import { type Figure, millisecondsOf } from '../figures.ts';
import { type Session, startSession } from '../session.ts';
import { asJson, SHAPES } from '../workloads.ts';

const RECORDS = 2000;

/** n8n sends a request for each item, all at once. Here they meet Neon's limit on queries. */
export async function measure({ database }: Session): Promise<Figure[]> {
  const lines: string[] = [];
  const session = await startSession(database, { neonLimits: true, log: (line) => lines.push(line) });
  try {
    const workload = SHAPES['many outputs'](RECORDS);
    const send = await session.workflow(workload);
    const post = (record: object) => send('POST', '/runs/burst/records', asJson(record));
    const ms = await millisecondsOf(() => Promise.allSettled(workload.run(0).map(post)));
    const { received } = JSON.parse(`${await send('GET', '/runs/burst')}`);
    const queries = lines.reduce((sum, line) => sum + (JSON.parse(line).round_trips ?? 0), 0);
    const what = "2,000 single records at once, under Neon's limits";
    return [
      { what: `${what}: records lost`, measured: RECORDS - received, goal: 0, unit: '' },
      { what: `${what}: the last answer`, measured: ms / 1000, goal: 25, unit: ' s', detail: `${queries} queries` },
    ];
  } finally {
    await session.close();
  }
}
