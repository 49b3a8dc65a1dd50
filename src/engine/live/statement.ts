import { LIMITS } from '../../limits.ts';
import { compareText } from '../records.ts';
import type { ErrorPattern, Judge, RoundInPeriod, Statement } from '../schemas/live.ts';
import { sumOf } from '../statistics/sum.ts';
import { wilson } from '../statistics/wilson.ts';
import { assessLimit, errorsIn, estimate } from './estimate.ts';
import {
  checksByStratum,
  errorsFoundIn,
  isCounted,
  type RoundWithDraws,
  type StratumChecks,
  standingOf,
} from './rounds.ts';
import { isOut, type Stratum } from './strata.ts';
import { summarizeStatement } from './summary.ts';

/** A period includes its start and not its end, so one month can end where the next begins. */
export interface Period {
  from?: Date;
  to?: Date;
  version?: string;
}

interface Traffic {
  stratum: Stratum;
  route: string;
  records: number;
  failed: number;
}

export interface DatedRound extends RoundWithDraws {
  drawnAt: string;
}

export interface Observed {
  traffic: readonly Traffic[];
  /** Rounds covered these records as going out, by a route that the config now says does not. */
  noLongerOut?: readonly Pick<Traffic, 'route' | 'records'>[];
  /** Only rounds that were drawn from some of the period's records are here, oldest first. */
  rounds: readonly DatedRound[];
  patterns: ErrorPattern[];
  testRun: Statement['test_run'];
}

export function buildStatement(period: Period, observed: Observed, limit: number | undefined): Statement {
  const { rounds, patterns, testRun, noLongerOut } = observed;
  const traffic = countTraffic(observed.traffic);
  const strata = rounds.filter(isCounted).flatMap(checksByStratum);
  const covered = sumOf(strata, (stratum) => stratum.records);
  const figures = {
    from: period.from?.toISOString() ?? null,
    to: period.to?.toISOString() ?? null,
    version: period.version ?? null,
    ...traffic,
    covered,
    not_covered: traffic.out - covered,
    ...countChecks(strata),
    cant_tell: sumOf(strata, (stratum) => stratum.cantTell),
    passed_over: sumOf(strata, (stratum) => stratum.passedOver),
    silent_error_rate: covered === 0 ? null : estimate(strata),
    estimated_errors: covered === 0 ? null : errorsIn(strata),
    limit: limit === undefined ? null : assessLimit(strata, limit),
    judge: assessJudge(strata),
    test_run: testRun,
    patterns,
    rounds: rounds.map(describeRound),
  };
  const uncountedErrors = sumOf(rounds, errorsFoundIn) - figures.found;
  return { ...figures, summary: summarizeStatement({ ...figures, noLongerOut, uncountedErrors }) };
}

/** A record whose route is unknown may or may not have gone out, so it counts on neither side of straight-through. */
function countTraffic(
  traffic: readonly Traffic[],
): Pick<Statement, 'records' | 'out' | 'straight_through' | 'failed_calls' | 'unknown_routes'> {
  const unknown = traffic.filter(({ stratum }) => stratum === 'unknown');
  const [records, out] = [recordsIn(traffic), recordsIn(traffic.filter(isOut))];
  return {
    records,
    out,
    straight_through: wilson(out, records - recordsIn(unknown)),
    failed_calls: sumOf(traffic, ({ failed }) => failed),
    unknown_routes: unknown
      .map(({ route, records }) => ({ route, records }))
      .sort((a, b) => b.records - a.records || compareText(a.route, b.route))
      .slice(0, LIMITS.reportRows),
  };
}

function assessJudge(strata: readonly StratumChecks[]): Judge | null {
  const suspects = strata.filter(({ stratum }) => stratum === 'suspect');
  if (suspects.length === 0) return null;
  return {
    suspects: recordsIn(suspects),
    share_of_records: recordsIn(suspects) / recordsIn(strata),
    ...countChecks(suspects),
    estimated_errors: errorsIn(suspects),
    share_of_errors: errorsIn(strata) === 0 ? null : errorsIn(suspects) / errorsIn(strata),
  };
}

function describeRound(round: DatedRound): RoundInPeriod {
  const strata = isCounted(round) ? checksByStratum(round) : [];
  return {
    number: round.number,
    drawn_at: new Date(round.drawnAt).toISOString(),
    standing: standingOf(round),
    records: round.inPeriod.plain + round.inPeriod.suspect,
    ...countChecks(strata),
    silent_error_rate: strata.length === 0 ? null : estimate(strata),
  };
}

function countChecks(strata: readonly StratumChecks[]): Pick<Statement, 'checked' | 'found'> {
  return { checked: sumOf(strata, (stratum) => stratum.decided), found: sumOf(strata, (stratum) => stratum.found) };
}

function recordsIn(groups: readonly { records: number }[]): number {
  return sumOf(groups, ({ records }) => records);
}
