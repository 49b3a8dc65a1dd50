import { findOverview } from '../../store/live/streams.ts';
import type { LiveStatus } from '../schemas/live.ts';
import type { LiveContext } from './context.ts';
import { listRounds } from './rounds.ts';
import { placeByRoute } from './sorting.ts';
import { weeklyDrawAfter } from './watch.ts';

export async function liveStatus(live: LiveContext): Promise<LiveStatus> {
  await placeByRoute(live);
  const [{ stream, undrawn, versions }, rounds] = await Promise.all([
    findOverview(live.db, live.workflowId),
    listRounds(live, { limit: 1 }),
  ]);
  const [latest = null] = rounds.data;
  const weekBegan = latest?.created_at ?? stream?.firstReceivedAt;
  return {
    records: stream?.records ?? 0,
    last_received_at: stream?.lastReceivedAt?.toISOString() ?? null,
    versions,
    undrawn,
    latest_round: latest,
    next_draw_at: (weekBegan && weeklyDrawAfter(live.setup, new Date(weekBegan))?.toISOString()) ?? null,
    refused: (stream?.refused ?? []).map((refusal) => JSON.parse(refusal)),
  };
}
