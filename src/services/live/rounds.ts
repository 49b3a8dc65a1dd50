import { noSuch } from '../../refusal.ts';
import * as store from '../../store/live/rounds.ts';
import { describeAuthor } from '../authorship.ts';
import { cursorAt, cursorNumber, type Page, type Paging, pageOf } from '../paging.ts';
import type { DrawnRecord, NextCheck, Round } from '../schemas/live.ts';
import type { LiveContext } from './context.ts';
import { describeDrawn } from './records.ts';

const RECORDS_AT_ONCE = 1_000;

export async function listRounds({ db, workflowId }: LiveContext, paging: Paging): Promise<Page<Round>> {
  const rows = await store.listRounds(db, workflowId, paging.limit + 1, cursorNumber(paging));
  return pageOf(rows, paging.limit, (row) => row.number, describeRound);
}

export async function findRound({ db, workflowId }: LiveContext, number: number): Promise<Round> {
  const [round] = await store.listRounds(db, workflowId, 1, number + 1);
  if (round?.number !== number) throw noSuch('round', `${number}`);
  return describeRound(round);
}

/** The records come in checking order. A page of large ones is shorter than its limit. */
export async function listDrawn(
  live: LiveContext,
  { number, size }: Round,
  paging: Paging,
): Promise<Page<DrawnRecord>> {
  const { db, workflowId, setup } = live;
  const rows = await store.listDrawn(db, { workflowId, number }, paging.limit, cursorNumber(paging) ?? 0);
  const reached = rows.at(-1)?.position ?? size;
  return { data: rows.map((row) => describeDrawn(setup, row)), next_cursor: reached < size ? cursorAt(reached) : null };
}

export async function* allDrawn(live: LiveContext, round: Round): AsyncIterable<DrawnRecord[]> {
  for (let cursor: string | null = ''; cursor !== null; ) {
    const page: Page<DrawnRecord> = await listDrawn(live, round, { limit: RECORDS_AT_ONCE, cursor });
    yield page.data;
    cursor = page.next_cursor;
  }
}

/**
 * Hands over the next record to check, by default of the latest round, and keeps it from everyone else for a while.
 * Asking again gives the same record. People who share a token are told apart by `checker`.
 */
export async function nextToCheck(live: LiveContext, asked: { round?: number; checker?: string }): Promise<NextCheck> {
  const { db, workflowId, setup, author } = live;
  const handed = await store.claimNextDraw(db, workflowId, asked.round, `${author.createdById} ${asked.checker ?? ''}`);
  if (handed) return { ...handed, record: handed.record && describeDrawn(setup, handed.record) };
  if (asked.round !== undefined) throw noSuch('round', `${asked.round}`);
  return { round: null, size: 0, unchecked: 0, record: null };
}

export function describeRound(round: Omit<store.StoredRound, 'stamp'>): Round {
  const { number, covers, size, routes, checked, isLatest } = round;
  return { number, covers, size, routes, checked, closed: checked === size || !isLatest, ...describeAuthor(round) };
}
