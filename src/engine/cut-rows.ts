import { LIMITS } from '../limits.ts';

/** A result holds only so many rows of a list. A page gives `from` to carry on where the result stopped. */
export function cutRows<Row>(rows: readonly Row[], from = 0): Row[] {
  return rows.slice(from, from + LIMITS.reportRows);
}
