import { sumOf } from '../../statistics/sum.ts';
import { percent } from '../../words.ts';
import { estimate } from '../estimate.ts';
import { checksByStratum, isCounted, type RoundWithDraws } from '../rounds.ts';
import { describeEstimate, thousands } from '../words.ts';

/** One round shows a jump soonest, and a quarter's rounds show a small excess that no one round could. */
const SPANS = [1, 4, 13];

export const ROUNDS_WATCHED: number = Math.max(...SPANS);

/** Gives the alert's message, if any. The rounds must be oldest first, and not narrowed to a period. */
export function overLimit(rounds: readonly RoundWithDraws[], limit: number): string | undefined {
  const counted = rounds.filter(isCounted);
  for (const span of SPANS) {
    const latest = counted.slice(-span);
    const strata = latest.flatMap(checksByStratum);
    const seen = strata.length === 0 ? undefined : estimate(strata);
    if (!seen || seen.low <= limit) continue;
    const where = latest.length === 1 ? `round ${latest[0]!.number}` : `the latest ${latest.length} counted rounds`;
    const [checked, found] = [sumOf(strata, (stratum) => stratum.decided), sumOf(strata, (stratum) => stratum.found)];
    const finding = `${thousands(found)} of ${thousands(checked)} checked needed a person: ${describeEstimate(seen)}`;
    return `The silent error rate is over the limit of ${percent(limit)}. In ${where}, ${finding}.`;
  }
  return undefined;
}
