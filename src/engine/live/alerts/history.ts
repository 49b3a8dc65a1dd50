/** Alerts compare today with the four weeks before it, and the longest window that they look through is a week. */
export const WEEKS_COMPARED = 4;
export const DAYS_WATCHED: number = 7 * (WEEKS_COMPARED + 1) + 1;

/** Records count toward the hour of their own time, whenever they arrived. */
export interface Hour {
  hour: number;
  records: number;
  out: number;
  failed: number;
  unknown: number;
}

/** Adds up a count over any span of hours, both ends included. The rows are oldest first. */
export function totalsOver<Row extends { hour: number }>(
  rows: readonly Row[],
  count: (row: Row) => number,
): (first: number, last: number) => number {
  const start = rows[0]?.hour ?? 0;
  const totalBefore = [0];
  for (const row of rows) {
    while (totalBefore.length <= row.hour - start) totalBefore.push(totalBefore.at(-1)!);
    totalBefore.push(totalBefore.at(-1)! + count(row));
  }
  const before = (hour: number): number => totalBefore[Math.min(Math.max(hour - start, 0), totalBefore.length - 1)]!;
  return (first, last) => Math.max(0, before(last + 1) - before(first));
}

export function oneTo(last: number): number[] {
  return Array.from({ length: last }, (_, i) => i + 1);
}
