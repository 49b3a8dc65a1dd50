import { LIMITS } from '../../limits.ts';
import type { ToSettle } from '../schemas/comparison.ts';
import { ROUNDING } from '../statistics/sum.ts';
import { plural } from '../words.ts';
import { type RateTest, Z_RATE } from './evidence.ts';
import { repeatsOf } from './noise.ts';
import { UNCHECKED_DROPS } from './regressions.ts';
import type { ComparedRuns } from './side.ts';
import type { Evidence } from './verdict.ts';

/** This normal quantile gives a fresh test an 80% chance of showing a change that is real. */
const Z_POWER = 0.841621;

/** Says what would turn an unclear verdict into a clear one, if the change that was seen is the true one. */
export function whatWouldSettle(
  { rate, configChanges, hasUncheckedDrops }: Evidence,
  sides: readonly ComparedRuns[],
  records: number,
): ToSettle {
  const only = (message: string): ToSettle => ({ more_runs: null, more_records: null, message });
  if (configChanges.routes.length > 0)
    return only('To settle it, run both on one config, with a new name for the route whose meaning changed.');
  if (hasUncheckedDrops) return only(UNCHECKED_DROPS.message);
  if (!rate)
    return only('More runs would not settle it: a rate can be compared only when records go out on both sides.');
  const fewestRuns = Math.min(...sides.map((side) => side.runs.length));
  const useAllRuns = 'Comparing whole versions may settle it, as that uses all of their runs.';
  if (rate.isWithinNoise) return only(useAllRuns);
  if (Math.abs(rate.change) <= ROUNDING)
    return only('The rate did not move, so neither more runs nor more records are likely to show a difference.');

  const wanted = (rate.change / (Z_RATE + Z_POWER)) ** 2;
  const moreRecords = recordsNeeded(rate, wanted, records);
  const moreRuns = fewestRuns > 1 ? runsNeeded(rate, wanted, fewestRuns) : null;
  const hasUnusedRuns = sides.some((side) => side.runs.length === 1 && repeatsOf(side).length > 1);
  const advice = [advise(moreRuns, moreRecords), hasUnusedRuns ? useAllRuns : adviseOnRuns(moreRuns, fewestRuns)];
  return { more_runs: moreRuns, more_records: moreRecords, message: advice.filter(Boolean).join(' ') };
}

function recordsNeeded({ variance }: RateTest, wanted: number, records: number): number | null {
  const more = Math.ceil(records * (variance / wanted - 1));
  return records + more > LIMITS.records ? null : Number(more.toPrecision(2));
}

/** More runs take away only the part of the variance that comes from runs disagreeing. */
function runsNeeded({ variance, runToRun }: RateTest, wanted: number, runs: number): number | null {
  const room = wanted - Math.max(0, variance - runToRun);
  const needed = Math.ceil((runs * runToRun) / room);
  return room > 0 && needed > runs && needed <= LIMITS.runsAtOnce ? needed - runs : null;
}

function advise(moreRuns: number | null, moreRecords: number | null): string {
  const ways = [
    moreRuns !== null && `do about ${plural(moreRuns, 'more run')} of each version`,
    moreRecords !== null && `add about ${plural(moreRecords, 'more record')} to the key and run both versions on it`,
  ].filter(Boolean);
  if (ways.length > 0) return `To settle it, ${ways.join(', or ')}.`;
  return `The difference is too small to settle with more records: it would take over ${LIMITS.records} in all.`;
}

function adviseOnRuns(moreRuns: number | null, runs: number): string {
  if (runs === 1) return "If the workflow's answers vary from run to run, more runs of each will also help.";
  return moreRuns === null ? 'More runs of these records are unlikely to be enough.' : '';
}
