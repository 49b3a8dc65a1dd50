import { overLimit } from '../../engine/live/alerts/over-limit.ts';
import { TRAFFIC_ALERTS } from '../../engine/live/alerts/traffic.ts';
import { routeMeanings } from '../../engine/live/strata.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import type { Alert } from '../../engine/schemas/live.ts';
import { hourOf } from '../../engine/time.ts';
import * as store from '../../store/live/alerts.ts';
import { type LiveContext, UNSEEN } from './context.ts';
import { placeByRoute } from './sorting.ts';

/** An alert with no message should be closed. */
type Finding = [code: Message['code'], message: string | undefined];

/** The alerts are worked out afresh first, so that the list is true at this moment. */
export async function currentAlerts(live: LiveContext): Promise<Alert[]> {
  await reviewAlerts(live);
  return (await store.listAlerts(live.db, [live.workflowId])).map(describeAlert);
}

export async function reviewAlerts(live: LiveContext): Promise<void> {
  await placeByRoute(live);
  const watched = await store.observeAlerts(live.db, live.workflowId, routeMeanings(live.setup), live.now);
  if (!watched) return;
  const history = { ...watched.history!, currentHour: hourOf(live.now) };
  const ofTraffic = Object.entries(TRAFFIC_ALERTS).map(([code, watch]): Finding => {
    const isOpen = watched.open.some((alert) => alert.code === code);
    return [code as keyof typeof TRAFFIC_ALERTS, watch(history, isOpen)];
  });
  await save(live, watched, [limitFinding(live, watched), ...ofTraffic]);
}

/** Whatever may close a round calls this, so that `over_limit` does not wait for the hourly watch. */
export async function reviewLimit(live: LiveContext): Promise<void> {
  if (live.setup.config.live?.max_silent_error_rate === undefined) return;
  const watched = await store.observeAlerts(live.db, live.workflowId, routeMeanings(live.setup));
  if (watched) await save(live, watched, [limitFinding(live, watched)]);
}

export function describeAlert({ code, message, since }: store.StoredAlert): Alert {
  return { code, message, since: since.toISOString() };
}

function limitFinding({ setup }: LiveContext, { rounds }: store.Watched): Finding {
  const limit = setup.config.live?.max_silent_error_rate;
  return ['over_limit', limit === undefined ? undefined : overLimit(rounds, limit)];
}

async function save({ db, workflowId, now }: LiveContext, watched: store.Watched, findings: Finding[]): Promise<void> {
  const stored = new Map(watched.open.map(({ code, message }) => [code, message]));
  const changed = findings.filter(([code, message]) => message !== stored.get(code));
  if (changed.length === 0) return;
  const open = changed.flatMap(([code, message]) => (message === undefined ? [] : { code, message }));
  const closed = changed.flatMap(([code, message]) =>
    message === undefined ? { code, message: stored.get(code)! } : [],
  );
  await store.saveAlerts(db, { workflowId, revision: watched.revision, author: UNSEEN, now, open, closed });
}
