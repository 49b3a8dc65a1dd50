import { parseRunRecords } from '../../engine/canonical.ts';
import { type Judged, judgeRun } from '../../engine/judgment.ts';
import { answerTo } from '../../engine/pairing.ts';
import { listedRecord } from '../../engine/report/record-list.ts';
import type { RecordFilter } from '../../engine/schemas/record.ts';
import type { Setup } from '../../engine/setup.ts';
import { isStorable } from '../../intake/fields.ts';
import { noSuch } from '../../refusal.ts';
import { findInputs } from '../../store/key-records.ts';
import { linesInOtherRuns, linesInRun, type RunLine } from '../../store/run-lines.ts';
import type { GradedRun, StoredRun } from '../../store/runs.ts';
import type { WorkflowContext } from '../context.ts';
import { describeKeyRecord } from '../keys/records.ts';
import { loadKey, loadSetup } from '../materials.ts';
import { requireGraded } from '../runs/find-runs.ts';
import type { OpenedRecord } from '../schemas/records.ts';
import { otherRuns } from './other-runs.ts';
import { openList, type RecordList } from './record-list.ts';
import { type Basis, basisFor, isRegrade, type JudgedRun, judgeStored, type Regrade } from './regrade.ts';

const OTHER_RUNS = 10;

export interface RecordInList {
  record: OpenedRecord;
  judged: Judged;
  list: RecordList;
}

type Graded = Pick<JudgedRun, 'key' | 'config' | 'setup' | 'answers' | 'judgments'>;

export async function getRecord(
  context: WorkflowContext,
  run: StoredRun,
  id: string,
  regrade: Regrade,
): Promise<OpenedRecord> {
  const basis = basisFor(context, run, regrade);
  const graded = requireGraded(run);
  const judging = isRegrade(run, basis)
    ? judgeStored(context, graded, basis, { inCommon: true })
    : judgeAlone(context, graded, id);
  const [judgedRun, found] = await Promise.all([judging, lookUp(context, run, basis, id)]);
  return (await describe(context, judgedRun, id, found)).record;
}

/** A page also needs the list that led to the record, for its links to the next one. The record need not be in it. */
export async function openRecord(
  context: WorkflowContext,
  run: StoredRun,
  id: string,
  request: Regrade & RecordFilter,
): Promise<RecordInList> {
  const basis = basisFor(context, run, request);
  const [list, found] = await Promise.all([
    openList(context, run, request, { inCommon: true }),
    lookUp(context, run, basis, id),
  ]);
  return { ...(await describe(context, list, id, found)), list };
}

/**
 * Judges a record with only its original and its duplicates, on which its findings depend. Judging the whole run made
 * opening a record cost 1.08 times a report, and the goal is 1.
 */
async function judgeAlone(context: WorkflowContext, run: GradedRun, id: string): Promise<Graded> {
  const { key, config } = run;
  const [setup, answers] = await Promise.all([loadSetup(context, config), loadKey(context, key)]);
  const answer = answerTo(answers, id);
  if (!answer) throw noSuch('record', id);
  const related = answers.filter((one) => one === answer || one.id === answer.duplicateOf || one.duplicateOf === id);
  const ids = related.map((one) => one.id);
  const lines = await linesInRun(context.db, run, ids);
  return { key, config, setup, answers, judgments: judgeRun(setup, answers, parseRunRecords(lines)) };
}

interface OutsideTheRun {
  inputs: unknown[];
  lines: RunLine[];
}

async function lookUp(
  { db, workflow }: WorkflowContext,
  run: StoredRun,
  { key }: Basis,
  id: string,
): Promise<OutsideTheRun> {
  if (!isStorable(id)) throw noSuch('record', id);
  const [inputs, lines] = await Promise.all([
    findInputs(db, { workflowId: workflow.id, key }, [id]),
    linesInOtherRuns(db, run, id, OTHER_RUNS),
  ]);
  return { inputs: inputs.get(id) ?? [], lines };
}

async function describe(
  context: WorkflowContext,
  graded: Graded,
  id: string,
  { inputs, lines }: OutsideTheRun,
): Promise<Omit<RecordInList, 'list'>> {
  const { setup, judgments } = graded;
  const judged = judgments.find(({ record }) => record.id === id);
  if (!judged) throw noSuch('record', id);
  const { input, expected } = describeKeyRecord(setup, judged.answer, inputs);
  const other_runs = await otherRuns(context, graded, judged.answer, lines);
  return {
    judged,
    record: { ...listedRecord(setup, judged), input, stated: statedIn(setup, judged), expected, other_runs },
  };
}

function statedIn({ outputs }: Setup, { values }: Judged): OpenedRecord['stated'] {
  return Object.fromEntries(
    outputs.map(({ name, index }) => [
      name,
      values[index]!.map(({ value, confidence, applied, declined }) => ({ value, confidence, applied, declined })),
    ]),
  );
}
