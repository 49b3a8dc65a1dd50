import type { Headline } from './schemas/figures.ts';
import type { Variance } from './schemas/variance.ts';
import { spreadOf } from './statistics/spread.ts';

export const RATE_NAMES = [
  'silent_error_rate',
  'straight_through',
  'silent_omissions',
  'review_precision',
  'block_precision',
] as const;
export type RateName = (typeof RATE_NAMES)[number];

export function perRate<T>(figure: (name: RateName) => T): Record<RateName, T> {
  return Object.fromEntries(RATE_NAMES.map((name) => [name, figure(name)])) as Record<RateName, T>;
}

/** A run with nothing to measure adds nothing: it is not a run at 0%. */
export function ratesIn(headlines: readonly Headline[], name: RateName): number[] {
  return headlines.flatMap((headline) => headline[name]?.rate ?? []);
}

export function spreadsOf(headlines: readonly Headline[]): Variance['metrics'] {
  return perRate((name) => spreadOf(ratesIn(headlines, name)));
}
