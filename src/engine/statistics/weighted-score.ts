import { sumOf } from './sum.ts';
import { Z } from './wilson.ts';

/** Of these records, `checked` were picked at random and checked. */
export interface Sample {
  records: number;
  checked: number;
  errors: number;
}

const HALVINGS = 40;

/**
 * Gives the high end of the 95% score interval for the share of errors in all the samples' records together. Each
 * sample's rate is pushed up to its likeliest value under a higher total, until that total is as far away as the data
 * allow. With one sample of very many records this is Wilson's. A sample with no checks could be all errors.
 */
export function weightedHigh(samples: readonly Sample[]): number {
  const total = sumOf(samples, ({ records }) => records);
  const seen = sumOf(samples, (sample) => sample.records * rateOf(sample)) / total;
  const uncertain = samples.filter(({ records, checked, errors }) => errors < checked && checked < records);
  if (uncertain.length === 0) return seen;
  const rise = (push: number): number => sumOf(uncertain, (sample) => riseOf(sample, sample.records / total, push));

  // The product grows steadily with the push, so the push at which it reaches z² is found by doubling, then halving.
  let [under, over] = [0, 1];
  while (over * rise(over) < Z * Z) [under, over] = [over, 2 * over];
  for (let i = 0; i < HALVINGS; i++) {
    const middle = (under + over) / 2;
    if (middle * rise(middle) < Z * Z) under = middle;
    else over = middle;
  }
  return Math.min(1, seen + rise(over));
}

/** The low end is the high end of the share that is fine. */
export function weightedLow(samples: readonly Sample[]): number {
  return 1 - weightedHigh(samples.map((sample) => ({ ...sample, errors: sample.checked - sample.errors })));
}

function rateOf({ checked, errors }: Sample): number {
  return checked === 0 ? 1 : errors / checked;
}

function riseOf(sample: Sample, weight: number, push: number): number {
  const { records, checked } = sample;
  // Checking most of a few records says more than checking as many of an endless stream.
  const effectiveSize = (checked * (records - 1)) / (records - checked);
  const a = (push * weight) / effectiveSize;
  const rate = rateOf(sample);
  const pushed = (a - 1 + Math.sqrt((a - 1) ** 2 + 4 * a * rate)) / (2 * a);
  return weight * (pushed - rate);
}
