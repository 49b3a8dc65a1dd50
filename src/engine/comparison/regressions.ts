import type { ComparedSide, Comparison } from '../schemas/comparison.ts';
import type { Setup } from '../setup.ts';
import { ROUNDING } from '../statistics/sum.ts';
import { percent } from '../words.ts';
import type { Pair } from './pairs.ts';

type Regressions = Comparison['regressions'];

/** Dropping the hard records lowers the rate, and a key with no routes counts none of them as an omission. */
export const UNCHECKED_DROPS: Regressions[number] = {
  code: 'unchecked_drops',
  message:
    'More records are now dropped with nobody looking, and the key does not say whether rightly. To settle it, give the key a column for the right route.',
};

/** A critical finding that some later run has, and no earlier one, stops a release even if it is too rare for a verdict. */
export function newCriticalFindings(pairs: readonly Pair[]): Regressions {
  return pairs.flatMap(({ id, before, after }) => {
    const codes = after.critical.filter((code) => !before.critical.includes(code));
    if (codes.length === 0) return [];
    return { code: 'new_critical', id, message: `${id} has a new critical finding: ${codes.join(', ')}.` };
  });
}

/** The fall is taken with and without failed calls, so that neither side's failures can hide it. */
export function straightThroughDrop(setup: Setup, before: ComparedSide, after: ComparedSide): Regressions {
  const allowed = setup.config.release?.max_straight_through_drop;
  if (allowed === undefined) return [];
  const falls = (['compared', 'headline'] as const).map((figures) => ({
    from: before[figures].straight_through.rate ?? 0,
    to: after[figures].straight_through.rate ?? Number.POSITIVE_INFINITY,
  }));
  const fall = falls.find(({ from, to }) => from - to > allowed + ROUNDING);
  if (!fall) return [];
  const message = `The share of records that go out unseen fell from ${percent(fall.from)} to ${percent(fall.to)}. The release check allows a fall of ${percent(allowed).replace('%', ' points')}.`;
  return [{ code: 'max_straight_through_drop', message }];
}
