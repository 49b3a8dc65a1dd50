import type { Headline } from '../../engine/schemas/figures.ts';
import type { Suggestions, WhatIf } from '../../engine/schemas/what-if.ts';
import { describeRate, percent, plural } from '../../engine/words.ts';
import { reviewsIn, silentErrorsIn } from './figures.ts';

export function describeChoice({ as_run, rows, target, chosen }: WhatIf): string | null {
  if (target === null) return null;
  const under = `certified under the target of ${percent(target)}`;
  const row = [as_run, ...rows].find(({ name, certified }) => certified && name === chosen);
  if (!row) return `No row is ${under}.`;
  return `Chosen: ${row.name}. Of the rows ${under}, it has the most straight-through: ${describeRate(row.headline.straight_through)}.`;
}

export function describeGateCheck({ gate_check: check }: WhatIf): string | null {
  if (!check?.movable) return null;
  return `The configured gate reproduces ${check.reproduced} of ${plural(check.movable, 'movable record')}.`;
}

/** A suggestion flatters the run that it was found on, so it may claim only a cross-validated gain that beat chance. */
export function describeGain(
  asRun: Headline,
  { cross_validated: now, beats_chance }: Suggestions['rows'][number],
): string {
  if (!beats_chance)
    return 'No gain is claimed: on records that it had not seen, the search did no better than chance.';
  const removed = silentErrorsIn(asRun) - silentErrorsIn(now);
  const reviews = plural(reviewsIn(now) - reviewsIn(asRun), 'more review');
  const needless = now.needless_reviews - asRun.needless_reviews;
  return `Beats chance. Cross-validated, it removes ${removed} of ${plural(silentErrorsIn(asRun), 'silent error')} for ${reviews}, ${needless} of them needless.`;
}
