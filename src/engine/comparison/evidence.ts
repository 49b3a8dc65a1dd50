import { type Mistake, type PerMistake, perMistake, shiftOf } from '../mistakes.ts';
import type { Noise, PairedShift } from '../schemas/comparison.ts';
import type { Setup } from '../setup.ts';
import { type Change, pairedChange, type Seen, type SeenTwice } from '../statistics/paired-change.ts';
import { ROUNDING, sumOf } from '../statistics/sum.ts';
import { PLACE, runsIn } from './counts.ts';
import type { Pairs } from './pairs.ts';
import type { RecordHistory } from './side.ts';

// Identical code may get a verdict 5% of the time in all. These are the normal quantiles, two-sided, that share it out.
/** The silent error rate is tested at 4%. */
export const Z_RATE = 2.053749;
/** Silent omissions, safeguard failures and needless reviews are each tested at a third of 1%. */
const Z_OTHERS = 2.935199;

/** This says which way a figure moved, and is null unless it moved by more than chance explains. */
export type Shown = 'better' | 'worse' | null;

export interface RateTest extends Change {
  low: number;
  high: number;
  shown: Shown;
  /** The rate fell by more than chance explains, and by no more than repeats of one version differ. */
  isWithinNoise: boolean;
}

export interface MistakeTest {
  shift: PairedShift;
  shown: Shown;
}

/**
 * There is no test when nothing went out on a side. Noise is given only for single runs, as repeats bring their own.
 */
export function testRate({ answered }: Pairs, noise: Noise | null): RateTest | null {
  const seen = ({ answered: counts }: RecordHistory): Seen => ({
    runs: runsIn(counts),
    base: counts[PLACE.silent_error_rate_base]!,
    count: counts[PLACE.silent_error_rate_count]!,
  });
  const measured = pairedChange(answered.map(({ before, after }) => ({ before: seen(before), after: seen(after) })));
  if (!measured) return null;
  const { change, variance, smallerBase } = measured;
  const direction = shownBy(measured, Z_RATE);
  const isWithinNoise = direction === 'better' && noise?.verdict === 'within';
  // When hardly any record differs, the variance is near 0 and proves nothing. Wilson's margin for a count of 0 then serves.
  const leastMargin = direction ? 0 : Z_RATE ** 2 / (smallerBase + Z_RATE ** 2);
  const margin = Math.max(Z_RATE * Math.sqrt(variance), leastMargin, isWithinNoise ? noise.spread + ROUNDING : 0);
  return {
    ...measured,
    low: Math.max(-1, change - margin),
    high: Math.min(1, change + margin),
    shown: isWithinNoise ? null : direction,
    isWithinNoise,
  };
}

export function testMistakes(setup: Setup, { shared }: Pairs): PerMistake<MistakeTest> {
  return perMistake(setup, (mistake) => {
    const seen = seenMaking(mistake);
    const records = shared
      .map(({ id, before, after }) => ({ id, before: seen(before), after: seen(after) }))
      .filter(({ before, after }) => before.runs > 0 && after.runs > 0);
    const measured = pairedChange(records);
    return { shift: describeShift(records, measured), shown: measured && shownBy(measured, Z_OTHERS) };
  });
}

/** Says whether more of the wanted records are dropped, by more than chance. It needs no routes in the key. */
export function dropsMore({ answered }: Pairs): boolean {
  const seen = ({ answered: counts }: RecordHistory): Seen => {
    const runs = runsIn(counts);
    const dropped = runs - counts[PLACE.straight_through_count]! - counts[PLACE.review_precision_base]!;
    return { runs, base: runs, count: counts[PLACE.silent_omissions_base] ? dropped : 0 };
  };
  const measured = pairedChange(answered.map(({ before, after }) => ({ before: seen(before), after: seen(after) })));
  return measured !== null && shownBy(measured, Z_OTHERS) === 'worse';
}

/** A failed call is left out, unless it went out: that is a safeguard failure, and counts against its run. */
function seenMaking(mistake: Mistake): (history: RecordHistory) => Seen {
  const place = PLACE[mistake];
  return ({ all, answered }) => {
    const failedAndOut = mistake === 'safeguard_failures' ? all[place]! - answered[place]! : 0;
    const runs = runsIn(answered) + failedAndOut;
    return { runs, base: runs, count: answered[place]! + failedAndOut };
  };
}

function shownBy({ change, variance }: Change, z: number): Shown {
  if (Math.abs(change) <= z * Math.sqrt(variance) + ROUNDING) return null;
  return change < 0 ? 'better' : 'worse';
}

function describeShift(records: readonly (SeenTwice & { id: string })[], measured: Change | null): PairedShift {
  const riseOf = ({ before, after }: SeenTwice): number => after.count / after.runs - before.count / before.runs;
  const moved = records
    .filter((record) => riseOf(record) !== 0)
    .map((record) => ({ id: record.id, rose: riseOf(record) > 0, by: Math.abs(riseOf(record)) }))
    .sort((a, b) => b.by - a.by);
  const fixed = moved.filter(({ rose }) => !rose);
  const broke = moved.filter(({ rose }) => rose);
  const total = (some: typeof moved): number => sumOf(some, ({ by }) => by);
  // Tango's range expects whole records to flip. Means move by less, so they are counted in steps of the size that gives
  // the variance that was measured. With one run a side, a step is one record.
  const step = measured && moved.length > 0 ? (measured.variance * records.length ** 2) / total(moved) : 1;
  return {
    ...shiftOf(total(fixed) / step, total(broke) / step, Math.max(1, records.length) / step),
    fixed: fixed.length,
    broke: broke.length,
    fixed_in_every_run: fixed.filter(({ by }) => by === 1).length,
    broke_in_every_run: broke.filter(({ by }) => by === 1).length,
    fixed_ids: fixed.map(({ id }) => id),
    broke_ids: broke.map(({ id }) => id),
  };
}
