import { LIMITS } from '../limits.ts';

/** As much of a list as one result holds. A page gives `from` to carry on where the result stopped. */
export function cutRows<Row>(rows: readonly Row[], from = 0): Row[] {
  return rows.slice(from, from + LIMITS.reportRows);
}
