import type { Verdict } from '../schemas/live.ts';
import { isOut, OUT_STRATA, type OutStratum, type Stratum } from './strata.ts';

/** A round needs this many decided checks, or one that nobody finished would speak for all of its records. */
export const LEAST_DECIDED = 10;

export interface Drawn {
  stratum: Stratum;
  /** The latest check since the draw gives the verdict, which is null until there is one. */
  verdict: Verdict | null;
  /** The record lies within the period and version that were asked about. */
  inPeriod: boolean;
}

/** A statement sees a round through its own period and version, which may hold only some of the round's records. */
export interface RoundWithDraws {
  number: number;
  /** The round was drawn from this many records that went out, in any period. */
  covers: number;
  /** This many of those lie within the period. */
  inPeriod: Record<OutStratum, number>;
  /** These are in the order in which they are to be checked. */
  drawn: readonly Drawn[];
  /** No round has been drawn since. */
  isLatest: boolean;
}

/** The estimate is built from these: what the checks found in one stratum of one counted round, within the period. */
export interface StratumChecks {
  stratum: OutStratum;
  records: number;
  decided: number;
  found: number;
  cantTell: number;
  passedOver: number;
  /**
   * This share of the decided checks found an error. With no decided check, it is borrowed from the rest of the round.
   */
  rate: number;
}

type Standing = 'counted' | 'open' | 'too_few_checks' | 'no_check_in_period';

/** An open round would count its first checks as if they were all, and people report an error sooner than a fine one. */
export function standingOf({ covers, drawn, isLatest }: RoundWithDraws): Standing {
  if (isLatest && !drawn.every(isChecked)) return 'open';
  const out = drawn.filter(isOut);
  if (out.filter(isDecided).length < (out.length === covers ? 1 : LEAST_DECIDED)) return 'too_few_checks';
  return out.some((one) => one.inPeriod && isChecked(one)) ? 'counted' : 'no_check_in_period';
}

/** Records after the last checked one were never reached, so they say nothing. The round must be one that counts. */
export function checksByStratum({ drawn, inPeriod }: RoundWithDraws): StratumChecks[] {
  const reached = drawn.slice(0, drawn.findLastIndex(isChecked) + 1).filter(isOut);
  return OUT_STRATA.filter((stratum) => inPeriod[stratum] > 0).map((stratum) => {
    const inStratum = reached.filter((one) => one.stratum === stratum);
    const inPeriodToo = inStratum.filter((one) => one.inPeriod);
    const nearestDecided = [inPeriodToo, inStratum, reached].find((some) => some.some(isDecided))!.filter(isDecided);
    return {
      stratum,
      records: inPeriod[stratum],
      decided: inPeriodToo.filter(isDecided).length,
      found: countVerdicts(inPeriodToo, 'needed_a_person'),
      cantTell: countVerdicts(inPeriodToo, 'cant_tell'),
      passedOver: countVerdicts(inPeriodToo, null),
      rate: countVerdicts(nearestDecided, 'needed_a_person') / nearestDecided.length,
    };
  });
}

export function isCounted(round: RoundWithDraws): boolean {
  return standingOf(round) === 'counted';
}

/** This counts the period's errors whether or not the round counts. */
export function errorsFoundIn({ drawn }: RoundWithDraws): number {
  return countVerdicts(
    drawn.filter((one) => isOut(one) && one.inPeriod),
    'needed_a_person',
  );
}

function countVerdicts(drawn: readonly Drawn[], wanted: Verdict | null): number {
  return drawn.filter(({ verdict }) => verdict === wanted).length;
}

function isChecked({ verdict }: Drawn): boolean {
  return verdict !== null;
}

function isDecided({ verdict }: Drawn): boolean {
  return verdict === 'fine' || verdict === 'needed_a_person';
}
