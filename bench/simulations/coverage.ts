import { tango } from '../../src/engine/statistics/tango.ts';
import { wilson } from '../../src/engine/statistics/wilson.ts';
import { countTimes, seeded } from './random.ts';

/** How often Wilson's range holds the true rate. */
export function wilsonCoverage(records: number, rate: number, trials: number): number {
  const random = seeded(1);
  const covered = countTimes(trials, () => {
    const errors = countTimes(records, () => random() < rate);
    const { low, high } = wilson(errors, records);
    return low! <= rate && rate <= high!;
  });
  return covered / trials;
}

/** How often Tango's range holds the true change, given each record's chances of being broken and fixed. */
export function tangoCoverage(records: number, breaks: number, fixes: number, trials: number): number {
  const random = seeded(2);
  const covered = countTimes(trials, () => {
    const broke = countTimes(records, () => random() < breaks);
    const fixed = countTimes(records - broke, () => random() < fixes / (1 - breaks));
    const { low, high } = tango(broke, fixed, records);
    return low <= breaks - fixes && breaks - fixes <= high;
  });
  return covered / trials;
}
