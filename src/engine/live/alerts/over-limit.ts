import { sumOf } from '../../statistics/sum.ts';
import { percent } from '../../words.ts';
import { estimate } from '../estimate.ts';
import { cellsOf, isCounted, type Round } from '../rounds.ts';
import { describeEstimate, thousands } from '../words.ts';

/** One round shows a jump soonest, and a quarter's rounds show a small excess that no one round could. */
const SPANS = [1, 4, 13];

export const ROUNDS_WATCHED: number = Math.max(...SPANS);

/** Gives the alert's message, if any. The rounds must be oldest first, and not narrowed to a period. */
export function overLimit(rounds: readonly Round[], limit: number): string | undefined {
  const counted = rounds.filter(isCounted);
  for (const span of SPANS) {
    const latest = counted.slice(-span);
    const cells = latest.flatMap(cellsOf);
    const seen = cells.length === 0 ? undefined : estimate(cells);
    if (!seen || seen.low <= limit) continue;
    const where = latest.length === 1 ? `round ${latest[0]!.number}` : `the latest ${latest.length} counted rounds`;
    const [checked, found] = [sumOf(cells, (cell) => cell.decided), sumOf(cells, (cell) => cell.found)];
    const finding = `${thousands(found)} of ${thousands(checked)} checked needed a person: ${describeEstimate(seen)}`;
    return `The silent error rate is over the limit of ${percent(limit)}. In ${where}, ${finding}.`;
  }
  return undefined;
}
