import { type RateName, ratesIn } from '../rates.ts';
import type { Noise } from '../schemas/comparison.ts';
import type { Headline } from '../schemas/figures.ts';
import { spreadOf } from '../statistics/spread.ts';
import { ROUNDING } from '../statistics/sum.ts';
import type { ComparedRuns } from './side.ts';

/** Sets a change beside the wider of the two versions' spreads. There is none until a version has been run twice. */
export function noiseFor(name: RateName, change: number, sides: readonly ComparedRuns[]): Noise | null {
  const [widest] = sides
    .map((side) => ratesIn(repeatsOf(side), name))
    .filter((rates) => rates.length >= 2)
    .map((rates) => ({ spread: spreadOf(rates)!.spread, runs: rates.length }))
    .sort((a, b) => b.spread - a.spread);
  return widest ? { ...widest, verdict: Math.abs(change) > widest.spread + ROUNDING ? 'beyond' : 'within' } : null;
}

/** Runs from before the key grew are no repeats of those after it, as they had other records. */
export function repeatsOf({ runs, repeats }: ComparedRuns): readonly Headline[] {
  if (runs.length < 2) return repeats;
  const headlines = runs.map(({ headline }) => headline);
  return headlines.filter(({ straight_through }) => straight_through.of === headlines.at(-1)!.straight_through.of);
}
