import { parseKeyRecords, parseRunRecords } from '../../engine/canonical.ts';
import { type Judged, judgeOn } from '../../engine/judgment.ts';
import { sameInput } from '../../engine/pairing.ts';
import { differingSetting, runReading } from '../../engine/reading.ts';
import type { KeyRecord } from '../../engine/records.ts';
import { listedRecord } from '../../engine/report/record-list.ts';
import type { RecordFilter } from '../../engine/schemas/record.ts';
import type { Setup } from '../../engine/setup.ts';
import { findAnswers, findInputs } from '../../store/key-records.ts';
import { linesInOtherRuns, type RunLine } from '../../store/run-lines.ts';
import type { StoredRun } from '../../store/runs.ts';
import type { WorkflowContext } from '../context.ts';
import { describeAnswer } from '../keys/records.ts';
import { loadSetup } from '../materials.ts';
import { noSuch } from '../refusals.ts';
import type { OpenedRecord, OtherRun } from '../schemas/records.ts';
import { openList, type RecordList } from './record-list.ts';
import { basisFor, type Regrade } from './regrade.ts';

const OTHER_RUNS = 10;

export interface RecordInList {
  record: OpenedRecord;
  judged: Judged;
  list: RecordList;
}

/** The filter names the list that led to the record. The record need not be in it. */
export async function openRecord(
  context: WorkflowContext,
  run: StoredRun,
  id: string,
  request: Regrade & RecordFilter,
): Promise<RecordInList> {
  // Postgres refuses text that holds a NUL, and no id has one.
  if (id.includes('\0')) throw noSuch('record', id);
  const place = { workflowId: context.workflow.id, key: basisFor(context, run, request).key };
  const [list, [stored], lines] = await Promise.all([
    openList(context, run, request, true),
    findInputs(context.db, place, [id]),
    linesInOtherRuns(context.db, run, id, OTHER_RUNS),
  ]);
  const { setup } = list;
  const judged = list.judgments.find(({ record }) => record.id === id);
  if (!judged) throw noSuch('record', id);
  const { input, expected } = describeAnswer(setup, judged.answer, JSON.parse(stored?.input ?? '[]'));
  const other_runs = await otherRuns(context, list, judged.answer, lines);
  const record = { ...listedRecord(setup, judged), input, stated: statedIn(setup, judged), expected, other_runs };
  return { record, judged, list };
}

function statedIn({ outputs }: Setup, { values }: Judged): OpenedRecord['stated'] {
  return Object.fromEntries(
    outputs.map(({ name, index }) => [
      name,
      values[index]!.map(({ value, confidence, applied, declined }) => ({ value, confidence, applied, declined })),
    ]),
  );
}

/** A run is left out if it was given another input, or if this config would read it otherwise. */
async function otherRuns(
  context: WorkflowContext,
  list: RecordList,
  answer: KeyRecord,
  lines: RunLine[],
): Promise<OtherRun[]> {
  const { setup } = list;
  const [keys, configs] = await Promise.all([
    those(
      lines.map(({ key }) => key),
      (key) => key === list.key || hasSameInput(context, key, answer),
    ),
    those(
      lines.map(({ config }) => config),
      (config) => config === list.config || readsAlike(context, config, setup),
    ),
  ]);
  const judge = judgeOn(setup, list.answers);
  return lines.flatMap(({ name, version, key, config, line }) => {
    if (line === null || !keys.has(key) || !configs.has(config)) return [];
    const records = parseRunRecords([line]).filter(({ route }) => setup.classes.has(route));
    return judge(records).map(({ record, outcome }) => ({ run: name, version, route: record.route, outcome }));
  });
}

/** The fingerprints that pass a test. Each is tested once. */
async function those(fingerprints: string[], test: (one: string) => boolean | Promise<boolean>): Promise<Set<string>> {
  const distinct = [...new Set(fingerprints)];
  const passed = await Promise.all(distinct.map(test));
  return new Set(distinct.filter((_, i) => passed[i]));
}

async function hasSameInput({ db, workflow }: WorkflowContext, key: string, answer: KeyRecord): Promise<boolean> {
  const rows = await findAnswers(db, { workflowId: workflow.id, key }, [answer.id]);
  return parseKeyRecords(rows.map(({ body }) => body)).some((theirs) => sameInput(theirs, answer));
}

async function readsAlike(context: WorkflowContext, config: string, setup: Setup): Promise<boolean> {
  return differingSetting(runReading(await loadSetup(context, config)), runReading(setup)) === undefined;
}
