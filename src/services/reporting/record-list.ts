import type { Judged } from '../../engine/judgment.ts';
import { MISTAKES } from '../../engine/mistakes.ts';
import { filterTest, inOrder, listedRecord, parseGroup } from '../../engine/report/record-list.ts';
import { groupLabellers } from '../../engine/report/slices.ts';
import type { ListedRecord, RecordFilter } from '../../engine/schemas/record.ts';
import type { Setup } from '../../engine/setup.ts';
import { listSome, quote } from '../../engine/words.ts';
import { validate } from '../../intake/validate.ts';
import { noSuch, Refusal } from '../../refusal.ts';
import { findRuns, type StoredRun } from '../../store/runs.ts';
import type { WorkflowContext } from '../context.ts';
import { cursorText, type Paging, pageOf } from '../paging.ts';
import { requireGraded } from '../runs/find-runs.ts';
import { Name } from '../schemas/common.ts';
import type { RecordPage } from '../schemas/records.ts';
import { requireGroupsKept } from './kept-fields.ts';
import { type Basis, basisFor, type JudgedRun, judgeStored, type Regrade } from './regrade.ts';

/** `ordered` has all of the run's judgments, in the order that was asked for, and `isListed` picks those that match. */
export interface RecordList extends JudgedRun {
  ordered: readonly Judged[];
  isListed: (judged: Judged) => boolean;
}

/** With `inCommon`, as for a list that comes from a comparison, the key may have gained or lost records. */
export async function openList(
  context: WorkflowContext,
  run: StoredRun,
  request: Regrade & RecordFilter,
  { inCommon = request.not_in !== undefined } = {},
): Promise<RecordList> {
  const basis = basisFor(context, run, request);
  const rightElsewhere = await idsWithoutMistake(context, basis, request);
  const judgedRun = await judgeStored(context, requireGraded(run), basis, { inCommon });
  const { setup, judgments } = judgedRun;
  requireKnownNames(setup, request);
  if (request.group !== undefined) requireGroupsKept(run, judgedRun);
  const matches = filterTest(setup, request);
  return {
    ...judgedRun,
    ordered: inOrder(setup, judgments, request),
    isListed: (judged) => matches(judged) && (rightElsewhere?.has(judged.record.id) ?? true),
  };
}

export function pageOfRecords({ setup, ordered, isListed }: RecordList, paging: Paging): RecordPage {
  const last = cursorText(paging);
  const start = ordered.findIndex(({ record }) => record.id === last) + 1;
  const following = ordered.slice(start).filter(isListed);
  const describe = (judged: Judged): ListedRecord => listedRecord(setup, judged);
  const page = pageOf(following, paging.limit, (judged) => judged.record.id, describe);
  return { ...page, total: ordered.slice(0, start).filter(isListed).length + following.length };
}

/** The records are described one at a time, so that they are never all in memory in full. */
export function* allRecords({ setup, ordered, isListed }: RecordList): Iterable<ListedRecord> {
  for (const judged of ordered) if (isListed(judged)) yield listedRecord(setup, judged);
}

/** Only the ids are kept, so that the two runs are never in memory together. */
async function idsWithoutMistake(
  context: WorkflowContext,
  basis: Basis,
  { mistake, not_in: name }: RecordFilter,
): Promise<Set<string> | undefined> {
  if (name === undefined) return undefined;
  if (mistake === undefined)
    throw new Refusal(400, 'bad_parameter', 'not_in works only together with mistake. Give mistake too.');
  const [other] = await findRuns(context.db, context.workflow.id, [validate(Name, name, 'name of a run')]);
  if (!other) throw noSuch('run', name);
  const { judgments } = await judgeStored(context, requireGraded(other), basis, { inCommon: true });
  return new Set(judgments.filter((judged) => !MISTAKES[mistake](judged)).map(({ record }) => record.id));
}

/** A misspelt name would match nothing, and an empty list reads as "no errors here". */
function requireKnownNames(setup: Setup, { group, output }: RecordFilter): void {
  const outputs = setup.outputs.map(({ name }) => name);
  if (output !== undefined && !outputs.includes(output)) {
    const detail = `There is no output ${quote(output)}. The outputs are ${listSome(outputs)}.`;
    throw new Refusal(400, 'bad_parameter', detail);
  }
  if (group === undefined || parseGroup(setup, group)) return;
  const groups = [...groupLabellers(setup).keys()];
  const remedy =
    groups.length > 0 ? `Write it as NAME:value, where NAME is one of ${listSome(groups)}.` : 'This workflow has none.';
  throw new Refusal(400, 'bad_parameter', `There is no group ${quote(group)}. ${remedy}`);
}
