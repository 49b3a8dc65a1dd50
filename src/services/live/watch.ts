import type { Setup } from '../../engine/setup.ts';
import { DAY_MS, hourOf, startOfHour } from '../../engine/time.ts';
import type { Database } from '../../store/database.ts';
import { claimStream, type DueStream, eraseOldInputs, forgetOldHistory } from '../../store/live/upkeep.ts';
import { setupFrom } from '../materials.ts';
import { reviewAlerts } from './alerts.ts';
import { type LiveContext, UNSEEN } from './context.ts';
import { drawIfAny } from './draw.ts';

/** Cloudflare allows one tick 1,000 requests to the database, and a workflow usually takes five. */
const WORKFLOWS_IN_A_TICK = 100;
const ERASINGS_IN_AN_HOUR = 20;

/** Looks after each workflow with live traffic once an hour: its weekly draw, its alerts and its old inputs. */
export async function watchLive(db: Database, now: Date): Promise<void> {
  const failures: unknown[] = [];
  for (let watched = 0; watched < WORKFLOWS_IN_A_TICK; watched++) {
    const stream = await claimStream(db, hourOf(now));
    if (!stream) break;
    await watchOne(db, stream, now).catch((error) => failures.push(error));
  }
  if (failures.length > 0) throw failures[0];
}

/** A draw is due at the start of its hour, or each week's would come an hour later than the last. */
export function weeklyDrawAfter({ config }: Setup, weekBegan: Date): Date | undefined {
  if (config.live?.checks_per_week === undefined) return undefined;
  return new Date(startOfHour(hourOf(weekBegan)).getTime() + 7 * DAY_MS);
}

async function watchOne(db: Database, { id, configBody, weekBegan }: DueStream, now: Date): Promise<void> {
  const live = { db, workflowId: id, setup: setupFrom(configBody), author: UNSEEN, now };
  const drawAt = weeklyDrawAfter(live.setup, new Date(weekBegan));
  // The draw comes before the erasing, so that it can still keep the inputs of the records that it picks.
  if (drawAt && drawAt <= now) await drawIfAny(live, {});
  await reviewAlerts(live);
  await eraseInputs(live);
  await forgetOldHistory(db, id, now);
}

async function eraseInputs({ db, workflowId, setup, now }: LiveContext): Promise<void> {
  const days = setup.config.live?.keep_inputs_days;
  if (days === undefined) return;
  const before = new Date(now.getTime() - days * DAY_MS);
  for (let erasing = 0; erasing < ERASINGS_IN_AN_HOUR; erasing++)
    if (!(await eraseOldInputs(db, workflowId, before))) return;
}
