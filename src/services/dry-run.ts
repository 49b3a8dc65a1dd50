import { increment } from '../engine/maps.ts';
import type { RunRecord } from '../engine/records.ts';
import type { Setup } from '../engine/setup.ts';
import { describeNotes } from '../intake/notes.ts';
import type { ReadKey } from '../intake/read-key.ts';
import type { ReadRun } from '../intake/read-run.ts';
import { LIMITS } from '../limits.ts';
import { describeKeyRecord } from './keys/records.ts';
import type { Understood, UnderstoodRun } from './schemas/understood.ts';

const SAMPLED = 5;

export function understandKey(setup: Setup, read: ReadKey): Understood {
  const sample = read.key.slice(0, SAMPLED).map((record, i) => describeKeyRecord(setup, record, read.inputs[i]!));
  const records = read.key.map(({ route, slots }) => ({ route, values: slots }));
  return understand(setup, read, records, sample);
}

export function understandRun(setup: Setup, read: Pick<ReadRun, 'run' | 'format' | 'notes'>): UnderstoodRun {
  const sample = read.run.slice(0, SAMPLED).map((record) => describeRecord(setup, record));
  const kept = new Set(read.run.flatMap((record) => Object.keys(record.fields)));
  return { ...understand(setup, read, read.run, sample), kept_fields: [...kept].sort().slice(0, LIMITS.reportRows) };
}

function understand(
  setup: Setup,
  { format, notes }: Pick<ReadRun, 'format' | 'notes'>,
  records: readonly { route: string | null; values: readonly (readonly unknown[])[] }[],
  sample: Understood['sample'],
): Understood {
  const routes = new Map<string, number>();
  for (const { route } of records) if (route !== null) increment(routes, route);
  const outputs = setup.outputs.map(({ name, index }) => {
    const counts = records.map(({ values }) => values[index]!.length).filter((count) => count > 0);
    return [name, { records: counts.length, values: counts.reduce((sum, count) => sum + count, 0) }];
  });
  return {
    dry_run: true,
    format,
    records: records.length,
    routes: Object.fromEntries(routes),
    outputs: Object.fromEntries(outputs),
    notes: describeNotes(notes),
    sample,
  };
}

function describeRecord(setup: Setup, { id, route, failed, values, fields }: RunRecord): Understood['sample'][number] {
  const outputs = Object.fromEntries(setup.outputs.map(({ name, index }) => [name, values[index]]));
  return { id, route, route_class: setup.classes.get(route), failed_call: failed, outputs, fields };
}
