import { describeBytes } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import type { Caller } from '../store/access.ts';
import type { Database } from '../store/database.ts';
import { measureStorage } from '../store/teams.ts';
import type { Session } from './context.ts';
import type { Storage } from './schemas/teams.ts';

/** Other isolates write and delete too, so a measurement is trusted for only so long. */
const TRUSTED_MS = 60_000;
/** A team that is full is waiting for a delete to count, so it is measured again sooner. */
const TRUSTED_WHEN_FULL_MS = 1000;
/** A key is stored whole and row by row, so a byte of an upload is taken to store this many until it is measured. */
const STORED_PER_BYTE = 10;

interface Measurement {
  measuredAt: number;
  measured: number;
  /** This estimates, on the high side, what this isolate has let the team add since. */
  added: number;
}

/** Measuring reads every row of a team, which is too slow to do for each record. */
const measurements = new Map<string, Measurement>();

export async function storageOf(
  db: Database,
  { teamId, storageLimit }: Pick<Caller, 'teamId' | 'storageLimit'>,
): Promise<Storage> {
  const workflows = await measureStorage(db, teamId);
  const used = workflows.reduce((sum, { bytes }) => sum + bytes, 0);
  measurements.set(teamId, { measuredAt: Date.now(), measured: used, added: 0 });
  return { used_bytes: used, limit_bytes: storageLimit, workflows };
}

/** Refuses an upload from a team that has reached its limit. The upload that takes a team past it is still taken. */
export async function requireStorage({ db, caller }: Session, uploadBytes: number): Promise<void> {
  const { teamId, storageLimit: limit } = caller;
  if (limit === null) return;
  const earlier = measurements.get(teamId);
  if (!isTrusted(earlier, limit)) {
    // The rest of a burst goes by the earlier figure meanwhile, or each of them would measure too.
    if (earlier) measurements.set(teamId, { ...earlier, measuredAt: Date.now(), added: 0 });
    await storageOf(db, caller);
  }
  const measurement = measurements.get(teamId)!;
  if (measurement.measured >= limit) {
    const detail = `This team stores ${describeBytes(measurement.measured)}, and its limit is ${describeBytes(limit)}. Nothing was added. Delete runs or workflows that you no longer need (the Storage page shows the largest), or ask whoever runs this server for a higher limit.`;
    throw new Refusal(409, 'storage_full', detail);
  }
  measurement.added += STORED_PER_BYTE * uploadBytes;
}

function isTrusted(tally: Measurement | undefined, limit: number): boolean {
  if (!tally) return false;
  const age = Date.now() - tally.measuredAt;
  if (tally.measured >= limit) return age < TRUSTED_WHEN_FULL_MS;
  return age < TRUSTED_MS && tally.measured + tally.added < limit;
}
