import { whyUnusable } from '../report/usable.ts';
import type { Message } from '../schemas/figures.ts';
import type { WhatIfRow } from '../schemas/what-if.ts';
import { binomialAtMost } from '../statistics/binomial.ts';
import { holm } from '../statistics/holm.ts';
import { isShownUnder } from '../statistics/target.ts';

/** The best of many rows looks good by luck, so each row's test allows for how many were tried. */
export function certify(rows: readonly WhatIfRow[], target: number, keyConflicts: readonly Message[]): WhatIfRow[] {
  const pValues = rows.map((row) => pValueOf(row, target));
  const accepted = holm(pValues);
  return rows.map((row, i) => ({
    ...row,
    p_value: pValues[i]!,
    certified:
      accepted[i]! &&
      isShownUnder(row.headline.silent_error_rate, target) &&
      !whyUnusable({ headline: row.headline, warnings: keyConflicts }),
  }));
}

export function pValueOf({ headline: { silent_error_rate: errors } }: WhatIfRow, target: number): number {
  return binomialAtMost(errors.count, errors.of, target);
}

/**
 * Names the certified row with the most straight-through. A tie goes to the strictest threshold, then the first row.
 */
export function bestCertified(rows: readonly WhatIfRow[]): string | null {
  const out = (row: WhatIfRow): number => row.headline.straight_through.count;
  const [best] = rows
    .filter((row) => row.certified)
    .sort((a, b) => out(b) - out(a) || (b.threshold ?? 0) - (a.threshold ?? 0));
  return best?.name ?? null;
}
