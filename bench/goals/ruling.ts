import { type Contender, type Figure, ratio } from '../figures.ts';
import { get, withRuns } from '../jobs.ts';
import type { Send, Session } from '../session.ts';
import { asJson, SHAPES, type Workload } from '../workloads.ts';

const RULINGS = 200;

export async function measure(session: Session): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const shape of ['many outputs', 'one label'] as const) {
    const workload = SHAPES[shape](5000);
    const send = await withRuns(session, workload);
    const rule = ruleOn(send, workload);
    const before = await databaseSize(session);
    for (let round = 0; round < RULINGS; round++) await (await rule(100 + round))();
    const kilobytes = ((await databaseSize(session)) - before) / RULINGS / 1000;
    figures.push(
      { what: `Stored by a ruling on a key of 5,000 (${shape})`, measured: kilobytes, goal: 20, unit: ' KB' },
      await ratio(`A ruling, over a report (${shape})`, 1, rule, get(send, '/runs/a/report')),
    );
  }
  return figures;
}

/** Each round gives another record an answer that it does not have, so each freezes a version. */
function ruleOn(send: Send, { config, key }: Workload): Contender {
  const [output, { key_field: field = output }] = Object.entries(config.outputs)[0]!;
  return (round) => {
    const record = key[round]!;
    const value = key.find((other) => `${other[field]}` !== `${record[field]}`)![field];
    const body = asJson({ rulings: [{ id: record.id, ruling: 'set', output, value }] });
    return () => send('POST', '/rulings', body);
  };
}

/** Indexes and dead rows count too. */
async function databaseSize(session: Session): Promise<number> {
  const [row] = await session.sql(`
    select sum(pg_total_relation_size(oid)) as bytes from pg_class
    where relkind = 'r' and relnamespace = 'public'::regnamespace`);
  return Number(row!.bytes);
}
