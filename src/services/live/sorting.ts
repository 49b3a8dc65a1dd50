import { parseLiveRecord } from '../../engine/live/record.ts';
import { routeMeanings } from '../../engine/live/strata.ts';
import { digestOfConditions, stratumFinder, suspectTest } from '../../engine/live/suspects.ts';
import {
  listMisplaced,
  listUndrawn,
  type Move,
  moveRecords,
  roundsWithMisplaced,
  saveFlagging,
} from '../../store/live/sorting.ts';
import { findStream } from '../../store/live/streams.ts';
import type { LiveContext } from './context.ts';

// Both jobs go a page at a time, and keep what they have done. One that is cut short goes on at the next request.

/** Moves the records whose route the config has come to know, or has given another meaning, since they arrived. */
export async function placeByRoute({ db, workflowId, setup }: LiveContext): Promise<void> {
  const [meanings, stratumOf] = [routeMeanings(setup), stratumFinder(setup)];
  for (const round of await roundsWithMisplaced(db, workflowId, meanings)) {
    const pageAfter = (after: string) => listMisplaced(db, workflowId, meanings, { round, after });
    for (let page = await pageAfter(''); page.length > 0; page = await pageAfter(page.at(-1)!.id)) {
      const moves = page.map(({ id, body, fields }) => ({
        id,
        stratum: stratumOf(parseLiveRecord(setup, body, fields)),
      }));
      await moveRecords(db, workflowId, moves);
    }
  }
}

/** Flags the suspects among the undrawn records again, if `suspect_if` has changed since they arrived. */
export async function flagAgain({ db, workflowId, setup }: LiveContext): Promise<void> {
  const [flaggedBy, isSuspect] = [digestOfConditions(setup), suspectTest(setup)];
  const stream = await findStream(db, workflowId);
  if (!stream?.records) return;
  let before = { flaggedBy: stream.flaggedBy, staleAfter: stream.staleAfter };
  while (before.flaggedBy !== flaggedBy || before.staleAfter !== null) {
    const page = await listUndrawn(db, workflowId, before.flaggedBy === flaggedBy ? before.staleAfter! : '');
    const moves = page.flatMap(({ id, stratum: was, body, fields }): Move[] => {
      const stratum = isSuspect(parseLiveRecord(setup, body, fields)) ? 'suspect' : 'plain';
      return stratum === was ? [] : [{ id, stratum }];
    });
    const after = { flaggedBy, staleAfter: page.at(-1)?.id ?? null };
    await saveFlagging(db, workflowId, moves, { before, after });
    before = after;
  }
}
