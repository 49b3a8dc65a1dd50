import { hasDeclined, wentOut } from './decision.ts';
import type { Judged } from './judgment.ts';
import type { Headline, RateName } from './schemas/figures.ts';
import type { Variance } from './schemas/variance.ts';
import type { Setup } from './setup.ts';
import { spreadOf } from './statistics/spread.ts';

export type { RateName };

/** A rate is the share of the records in its base that it counts. */
interface RateRule {
  base: (judged: Judged) => boolean;
  counts: (judged: Judged) => boolean;
  /** Says why the key cannot support the rate, when it cannot. The rate is then null. */
  whyNotMeasured?: (setup: Setup, judgments: readonly Judged[]) => string | undefined;
}

export const RATES: Record<RateName, RateRule> = {
  silent_error_rate: { base: wentOut, counts: ({ outcome }) => outcome === 'silent_error' },
  straight_through: { base: () => true, counts: wentOut },
  silent_omissions: {
    base: ({ wanted }) => wanted,
    counts: ({ outcome }) => outcome === 'silent_omission',
    whyNotMeasured: whyOmissionsAreUnknown,
  },
  review_precision: { base: ({ went }) => went === 'review', counts: ({ outcome }) => outcome === 'needed_review' },
  block_precision: {
    base: ({ went }) => went === 'block',
    counts: ({ expected }) => expected === 'block',
    whyNotMeasured: ({ keyHasRoutes }) =>
      keyHasRoutes
        ? undefined
        : 'The key does not say which records should be blocked. That takes a column for the right route.',
  },
};

export const RATE_NAMES = Object.keys(RATES) as RateName[];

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

export function canFindOmissions({ keyHasRoutes, config, outputs }: Setup): boolean {
  return keyHasRoutes || config.duplicate_of_field !== undefined || outputs.some((output) => output.canDecline);
}

function whyOmissionsAreUnknown(setup: Setup, judgments: readonly Judged[]): string | undefined {
  if (setup.keyHasRoutes) return undefined;
  if (!canFindOmissions(setup))
    return 'The key does not say which records should be dropped. That takes a column for the right route, or one that marks duplicates.';
  if (!setup.config.duplicate_of_field && judgments.some(({ went }) => went === 'exclude'))
    return 'Records were dropped as duplicates, and the key marks none. That takes a column that names the original of each copy.';
  if (judgments.some((judged) => judged.went === 'block' && !hasDeclined(judged)))
    return 'Records were blocked without declining, and the key does not say whether rightly. That takes a column for the right route.';
  return undefined;
}
