import type { Bindings } from './routes/env.ts';
import { describeError } from './routes/middleware/log.ts';
import { senderOf } from './routes/middleware/send-events.ts';
import { watchLive } from './services/live/watch.ts';
import { retryDeliveries } from './services/webhooks/sending.ts';
import { Database } from './store/database.ts';
import { deleteOldDrafts } from './store/drafts.ts';

export interface Tick {
  db: Database;
  env: Bindings;
  /** The time that the tick was due. */
  now: Date;
}

type Job = (tick: Tick) => Promise<unknown>;

/**
 * What the Worker does at each tick, with no request behind it, by the name that the log gives it. A tick can be
 * missed, or overlap the one before, so each job looks up what is due and is harmless to run twice.
 */
const JOBS: Record<string, Job> = {
  drafts: ({ db }) => deleteOldDrafts(db),
  live: ({ db, now }) => watchLive(db, now),
};

/** Called by Cloudflare's Cron Trigger, or by a timer under `unseen serve`. A job that fails stops no other. */
export async function scheduled({ scheduledTime }: { scheduledTime: number }, env: Bindings): Promise<void> {
  const tick = { db: new Database(env.DATABASE_URL, env.DATABASE_ENDPOINT), env, now: new Date(scheduledTime) };
  const start = (job: string, run: Job): Promise<unknown> =>
    run(tick).catch((error) => console.log(JSON.stringify({ job, ...describeError(error) })));
  await Promise.all(Object.entries(JOBS).map(([job, run]) => start(job, run)));
  // This comes last, so that the events of the other jobs are sent at once.
  await start('webhooks', ({ db, now }) => retryDeliveries(db, senderOf(env), now));
}
