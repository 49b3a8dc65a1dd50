import { showAnswer } from '../../engine/keys/key-changes.ts';
import { correctedSlots } from '../../engine/live/correction.ts';
import { formerAnswers } from '../../engine/live/stored-outputs.ts';
import type { Setup } from '../../engine/setup.ts';
import { isStorable } from '../../intake/fields.ts';
import type { Upload } from '../../intake/formats/upload.ts';
import { readCheckSheet } from '../../intake/live/check-sheet.ts';
import { findsAnError } from '../../intake/live/checked-record.ts';
import { NO_CHECK_RECORDED, type ReadCheck, readChecks } from '../../intake/live/read-checks.ts';
import { validate } from '../../intake/validate.ts';
import { Problems } from '../../refusal.ts';
import { liveId } from '../../spelling/ids.ts';
import * as store from '../../store/live/checks.ts';
import { listDrawnAmong } from '../../store/live/rounds.ts';
import { describeAuthor } from '../authorship.ts';
import type { WorkflowContext } from '../context.ts';
import { setupFrom } from '../materials.ts';
import { cursorNumber, type Page, type Paging, pageOf } from '../paging.ts';
import { may } from '../permissions.ts';
import { type Check, CheckBatch, type CheckRequest, type ChecksRecorded } from '../schemas/live.ts';
import { reviewLimit } from './alerts.ts';
import { type LiveContext, liveIn } from './context.ts';

/** Appends checks, all or none. Only an editor can check a record that was not drawn. */
export async function recordChecks(
  context: WorkflowContext,
  requests: readonly CheckRequest[],
): Promise<ChecksRecorded> {
  const live = liveIn(context);
  const { db, workflowId, setup, author } = live;
  const onlyDrawn = !may(context.caller, 'edit');
  const checks = readChecks(setup, requests);
  await refuseFineErrors(live, checks);
  const { unknown, drawn } = await store.insertChecks(db, { workflowId, author, onlyDrawn, checks });
  refuseUnknown(unknown, onlyDrawn);
  if (drawn > 0) await reviewLimit(live);
  return { recorded: checks.length, not_drawn: checks.length - drawn };
}

/** A sheet's checks are held to the same rules as those that are sent as JSON. */
export async function checksInSheet({ workflow }: WorkflowContext, upload: Upload): Promise<CheckRequest[]> {
  const checks = await readCheckSheet(setupFrom(workflow.configBody), upload);
  return validate(CheckBatch, { checks }, 'sheet').checks;
}

export async function listChecks(
  live: LiveContext,
  { record: id, ...paging }: Paging & { record?: string },
): Promise<Page<Check>> {
  const { db, workflowId, setup } = live;
  const canExist = id === undefined || isStorable(id);
  const rows = canExist
    ? await store.listChecks(db, { workflowId, id: id && liveId(id) }, paging.limit + 1, cursorNumber(paging))
    : [];
  const describe = (row: store.StoredCheck): Check => describeCheck(setup, row);
  return pageOf(rows, paging.limit, (row) => row.sequence, describe);
}

function describeCheck(setup: Setup, check: store.StoredCheck): Check {
  const { id, round, verdict, correction, note } = check;
  const corrected = setup.outputs.flatMap((output) => {
    const slots = correctedSlots(correction, output);
    return slots ? [[output.name, showAnswer(output, slots)]] : [];
  });
  const stored = Object.entries(correction.storedNames ?? {}).map(
    ([name, storedAs]) => [storedAs, correction.outputs![name]!] as const,
  );
  const outputs = stored.length === 0 ? null : { ...Object.fromEntries(corrected), ...formerAnswers(setup, stored) };
  return { id, round, verdict, outputs, route: correction.route ?? null, note, ...describeAuthor(check) };
}

/** A sheet may be filled with "fine" first and corrected after. The rate would then miss errors that the key has. */
async function refuseFineErrors({ db, workflowId, setup }: LiveContext, checks: readonly ReadCheck[]): Promise<void> {
  const doubtful = checks.filter(
    ({ verdict, correction }) => verdict === 'fine' && (correction.outputs || correction.route),
  );
  if (doubtful.length === 0) return;
  const corrections = new Map(doubtful.map(({ id, correction }) => [id, correction]));
  const pageAfter = (after: string) => listDrawnAmong(db, workflowId, [...corrections.keys()], after);
  const problems = new Problems();
  const message = `the verdict is "fine", but the check corrects the workflow's answer. Say that it needed a person, or take the correction out.`;
  for (let page = await pageAfter(''); page.length > 0; page = await pageAfter(page.at(-1)!.id))
    for (const { id, body } of page)
      if (findsAnError(setup, body, corrections.get(id)!))
        problems.add({ code: 'fine_but_corrected', message, record: id });
  problems.refuseIfAny(422, NO_CHECK_RECORDED);
}

/** A checker is not told whether an id that was not drawn exists. */
function refuseUnknown(ids: readonly string[], onlyDrawn: boolean): void {
  const problems = new Problems();
  const message = onlyDrawn
    ? "no round drew a record with this id. Copy the id from the round's list."
    : 'there is no live record with this id. Check its spelling, and that the record was posted.';
  for (const record of ids) problems.add({ code: 'unknown_live_record', message, record });
  problems.refuseIfAny(422, NO_CHECK_RECORDED);
}
