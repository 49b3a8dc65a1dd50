import { failsSafeguard } from './decision.ts';
import type { Judged } from './judgment.ts';
import { perRate, RATE_NAMES, RATES, type RateName } from './rates.ts';
import type { Headline, Rate } from './schemas/figures.ts';
import type { Setup } from './setup.ts';
import { wilson } from './statistics/wilson.ts';

export function headlineOf(setup: Setup, judgments: readonly Judged[]): Headline {
  const unknown = notMeasured(setup, judgments);
  const rates = perRate((name) => (name in unknown ? null : rateOf(name, judgments)));
  return {
    // Only the rates that have a reason not to be measured can be null, and the schema marks just those.
    ...(rates as Pick<Headline, RateName>),
    needless_reviews: countOf(judgments, ({ outcome }) => outcome === 'needless_review'),
    safeguard_failures: countOf(judgments, failsSafeguard),
    failed_calls: countOf(judgments, ({ record }) => record.failed),
  };
}

/** Names the rates that the key cannot support, each with the reason. */
export function notMeasured(setup: Setup, judgments: readonly Judged[]): Record<string, string> {
  const reasons = RATE_NAMES.map((name) => [name, RATES[name].whyNotMeasured?.(setup, judgments)]);
  return Object.fromEntries(reasons.filter(([, reason]) => reason !== undefined));
}

export function countOf<T>(items: readonly T[], holds: (item: T, place: number) => boolean): number {
  return items.reduce((count, item, place) => (holds(item, place) ? count + 1 : count), 0);
}

function rateOf(name: RateName, judgments: readonly Judged[]): Rate {
  const base = judgments.filter(RATES[name].base);
  return wilson(countOf(base, RATES[name].counts), base.length);
}
