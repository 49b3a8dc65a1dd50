import { parseRunRecords } from '../engine/canonical.ts';
import { recordFields } from '../engine/record-fields.ts';
import type { RunRecord } from '../engine/records.ts';
import type { RecordField } from '../engine/schemas/record-fields.ts';
import type { Setup } from '../engine/setup.ts';
import { splitId } from '../spelling/ids.ts';
import { collectedRecords } from '../store/finishing.ts';
import { listRuns } from '../store/runs.ts';
import type { WorkflowContext } from './context.ts';
import { listInputs } from './keys/records.ts';
import { liveIn } from './live/context.ts';
import { liveStatus } from './live/status.ts';
import { loadSetup, setupFrom } from './materials.ts';
import { describeRun } from './runs/describe-run.ts';
import { upToDate } from './runs/up-to-date.ts';
import type { LiveStatus } from './schemas/live.ts';
import type { DescribedRun } from './schemas/runs.ts';

export interface SampleRecord {
  fields: RecordField[];
  /** This record would be accepted. Its values are made up, and its id is the key's first. */
  record: Record<string, unknown>;
}

/** Someone who has just connected a workflow wants to see what has come in so far. */
export interface Arrivals {
  run?: DescribedRun;
  /** While the run is still collecting, one of its records shows how the config read it. */
  first?: { setup: Setup; record: RunRecord };
  live: LiveStatus;
}

export async function sampleOf(context: WorkflowContext): Promise<SampleRecord> {
  const setup = setupFrom(context.workflow.configBody);
  const fields = recordFields(setup);
  const examples = fields.filter(({ example }) => example !== undefined).map(({ name, example }) => [name, example]);
  const [keyed] = context.workflow.key ? (await listInputs(context, { limit: 1 })).data : [];
  const idFields = setup.idFields.run;
  const ids = keyed ? splitId(keyed.id, idFields.length).map((part, i) => [idFields[i], part]) : [];
  return { fields, record: Object.fromEntries([...examples, ...ids]) };
}

export async function arrivalsIn(context: WorkflowContext): Promise<Arrivals> {
  const { db, workflow, caller } = context;
  const [[newest], live] = await Promise.all([listRuns(db, workflow.id, {}, 1), liveStatus(liveIn(context))]);
  if (!newest) return { live };
  const run = await upToDate(db, newest);
  const [record] = parseRunRecords(await collectedRecords(db, run, 1));
  const first = record && { setup: await loadSetup(context, run.config), record };
  return { run: describeRun(caller, run), first, live };
}
