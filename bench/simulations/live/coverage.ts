import { estimate } from '../../../src/engine/live/estimate.ts';
import { checksByStratum, isCounted } from '../../../src/engine/live/rounds.ts';
import { wilson } from '../../../src/engine/statistics/wilson.ts';
import { countTimes, type Random, seeded } from '../random.ts';
import { CHECKERS, checkedRound, type Heap, heapsOf, type JUDGES, recordsIn } from './rounds.ts';

const CHECKS = 50;
const WEEKLY_RECORDS = 2000;

export interface Scene {
  rate: number;
  rounds: number;
  judge: keyof typeof JUDGES;
  /** Uneven weeks hold from a tenth to ten times the usual records, at from half to twice the rate. */
  traffic: 'even' | 'uneven';
  /** A period that cuts rounds holds 40% of its first week and 15% of its last. The rest has three times the rate. */
  period: 'whole rounds' | 'cuts rounds';
  checker: keyof typeof CHECKERS;
}

export interface Coverage {
  /** How often the range held the true rate of the records that it covered. */
  covered: number;
  /** How often the true rate was above the range, which is the miss that flatters a workflow. */
  understated: number;
  /** Its mean width over that of Wilson's range, on as many checks picked with no judge. */
  width: number;
}

/** The records stay the same from trial to trial, and only the draw differs. */
export function liveCoverage(scene: Scene, trials: number, seed = 3): Coverage {
  const random = seeded(seed);
  const weeks = Array.from({ length: scene.rounds }, (_, week) => weekOf(scene, week, random));
  const sums = { stated: 0, covered: 0, understated: 0, width: 0, plainWidth: 0 };
  for (let trial = 0; trial < trials; trial++) {
    const counted = weeks
      .map((week) => ({ week, round: checkedRound(week, CHECKS, CHECKERS[scene.checker], random) }))
      .filter(({ round }) => isCounted(round));
    if (counted.length === 0) continue;
    const covered = counted.flatMap(({ week }) => week).filter((heap) => heap.inPeriod);
    const truth = recordsIn(covered.filter((heap) => heap.isError)) / recordsIn(covered);
    const { low, high } = estimate(counted.flatMap(({ round }) => checksByStratum(round)));
    const checks = counted.flatMap(({ round }) => round.drawn).filter((one) => one.inPeriod).length;
    const plain = wilson(
      countTimes(checks, () => random() < truth),
      checks,
    );
    sums.stated++;
    sums.covered += Number(low <= truth && truth <= high);
    sums.understated += Number(truth > high);
    sums.width += high - low;
    sums.plainWidth += plain.high! - plain.low!;
  }
  return {
    covered: sums.covered / sums.stated,
    understated: sums.understated / sums.stated,
    width: sums.width / sums.plainWidth,
  };
}

function weekOf({ rate, rounds, judge, traffic, period }: Scene, week: number, random: Random): Heap[] {
  const swing = (most: number): number => (traffic === 'even' ? 1 : most ** (2 * random() - 1));
  const [records, weekRate] = [WEEKLY_RECORDS * swing(10), rate * swing(2)];
  const inside = period === 'whole rounds' ? 1 : week === 0 ? 0.4 : week === rounds - 1 ? 0.15 : 1;
  return [
    ...heapsOf(records * inside, weekRate, judge),
    ...heapsOf(records * (1 - inside), Math.min(1, 3 * weekRate), judge, false),
  ];
}
