import type { Verdict } from '../schemas/live.ts';
import { isOut, OUT_STRATA, type OutStratum, type Stratum } from './strata.ts';

/** With fewer, a round that nobody finished would speak for all of its records. */
export const LEAST_DECIDED = 10;

export interface Drawn {
  stratum: Stratum;
  /** The latest check since the draw gives the verdict. It is null until there is one. */
  verdict: Verdict | null;
  /** It lies within the period and version asked about. */
  inPeriod: boolean;
}

/** A round, as seen from one period and version. */
export interface Round {
  number: number;
  /** The records that went out and that it was drawn from, in any period. */
  covers: number;
  /** How many of those lie within the period. */
  inPeriod: Record<OutStratum, number>;
  /** These are in the order in which they are to be checked. */
  drawn: readonly Drawn[];
  /** No round has been drawn since. */
  isLatest: boolean;
}

/** What the checks found in one stratum of one counted round, within the period. The estimate calls this a cell. */
export interface StratumChecks {
  stratum: OutStratum;
  records: number;
  decided: number;
  found: number;
  cantTell: number;
  passedOver: number;
  /** The share of its decided checks that found an error. With none, it is borrowed from the rest of the round. */
  rate: number;
}

export type Standing = 'counted' | 'open' | 'too_few_checks' | 'no_check_in_period';

/** An open round would count its first checks as if they were all, and people report an error sooner than a fine one. */
export function standingOf({ covers, drawn, isLatest }: Round): Standing {
  if (isLatest && !drawn.every(isChecked)) return 'open';
  const out = drawn.filter(isOut);
  if (out.filter(isDecided).length < (out.length === covers ? 1 : LEAST_DECIDED)) return 'too_few_checks';
  return out.some((one) => one.inPeriod && isChecked(one)) ? 'counted' : 'no_check_in_period';
}

/** The cells of a counted round. Records after the last checked one were never reached, so they say nothing. */
export function cellsOf({ drawn, inPeriod }: Round): StratumChecks[] {
  const reached = drawn.slice(0, drawn.findLastIndex(isChecked) + 1).filter(isOut);
  return OUT_STRATA.filter((stratum) => inPeriod[stratum] > 0).map((stratum) => {
    const inStratum = reached.filter((one) => one.stratum === stratum);
    const inCell = inStratum.filter((one) => one.inPeriod);
    const nearestDecided = [inCell, inStratum, reached].find((some) => some.some(isDecided))!.filter(isDecided);
    return {
      stratum,
      records: inPeriod[stratum],
      decided: inCell.filter(isDecided).length,
      found: countOf(inCell, 'needed_a_person'),
      cantTell: countOf(inCell, 'cant_tell'),
      passedOver: countOf(inCell, null),
      rate: countOf(nearestDecided, 'needed_a_person') / nearestDecided.length,
    };
  });
}

export function isCounted(round: Round): boolean {
  return standingOf(round) === 'counted';
}

function countOf(drawn: readonly Drawn[], wanted: Verdict | null): number {
  return drawn.filter(({ verdict }) => verdict === wanted).length;
}

function isChecked({ verdict }: Drawn): boolean {
  return verdict !== null;
}

function isDecided({ verdict }: Drawn): boolean {
  return verdict === 'fine' || verdict === 'needed_a_person';
}
