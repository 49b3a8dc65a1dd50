import { showAnswer } from '../../engine/keys/key-changes.ts';
import { correctedSlots } from '../../engine/live/correction.ts';
import { formerAnswers } from '../../engine/live/stored-outputs.ts';
import type { Setup } from '../../engine/setup.ts';
import { isStorable } from '../../intake/fields.ts';
import type { Upload } from '../../intake/formats/upload.ts';
import { readCheckSheet } from '../../intake/live/check-sheet.ts';
import { NO_CHECK_RECORDED, readChecks } from '../../intake/live/read-checks.ts';
import { validate } from '../../intake/validate.ts';
import { Problems } from '../../refusal.ts';
import { liveId } from '../../spelling/ids.ts';
import * as store from '../../store/live/checks.ts';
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

/** A checker is not told whether an id that was not drawn exists. */
function refuseUnknown(ids: readonly string[], onlyDrawn: boolean): void {
  const problems = new Problems();
  const message = onlyDrawn
    ? "no round drew a record with this id. Copy the id from the round's list."
    : 'there is no live record with this id. Check its spelling, and that the record was posted.';
  for (const record of ids) problems.add({ code: 'unknown_live_record', message, record });
  problems.refuseIfAny(422, NO_CHECK_RECORDED);
}
