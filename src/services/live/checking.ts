import { parseLiveRecord, valuesToCheck } from '../../engine/live/record.ts';
import { quote } from '../../engine/words.ts';
import { isStorable } from '../../intake/fields.ts';
import { noSuch } from '../../refusal.ts';
import { listChecks, type StoredCheck } from '../../store/live/checks.ts';
import { findRecord } from '../../store/live/records.ts';
import { findDrawn, type LatestRound, listLatestRounds } from '../../store/live/rounds.ts';
import type { Session, WorkflowContext } from '../context.ts';
import { may } from '../permissions.ts';
import type { DrawnRecord } from '../schemas/live.ts';
import { liveIn } from './context.ts';
import { describeDrawn } from './records.ts';

export interface ToCheck {
  record: DrawnRecord;
  /** These are the values that the workflow gave, in the order of the outputs. */
  given: string[][];
  /** This is the latest check, if the caller may see it. */
  standing: StoredCheck | undefined;
}

/** A checker can open only a record that was drawn, and sees no check but their own. */
export async function openToCheck(context: WorkflowContext, id: string): Promise<ToCheck> {
  const { db, workflowId, setup, author } = liveIn(context);
  const seesAll = may(context.caller, 'read');
  const found =
    isStorable(id) && ((await findDrawn(db, workflowId, id)) ?? (seesAll && (await findRecord(db, workflowId, id))));
  if (!found) throw noSuch(seesAll ? 'live record' : 'drawn record', quote(id));
  const [latest] = await listChecks(db, { workflowId, id }, 1);
  const record = parseLiveRecord(setup, found.body);
  return {
    record: describeDrawn(setup, found),
    given: setup.outputs.map((output) => valuesToCheck(output, record)),
    standing: seesAll || latest?.createdById === author.createdById ? latest : undefined,
  };
}

/** A checker may not list the team's workflows, and learns only of those that have a round. */
export function latestRounds({ db, caller }: Session): Promise<LatestRound[]> {
  return listLatestRounds(db, caller.teamId);
}
