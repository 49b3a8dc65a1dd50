import { LIMITS } from '../../limits.ts';
import { compareText } from '../records.ts';
import type { ErrorPattern, Judge, RoundInPeriod, Statement } from '../schemas/live.ts';
import { sumOf } from '../statistics/sum.ts';
import { wilson } from '../statistics/wilson.ts';
import { assessLimit, errorsIn, estimate } from './estimate.ts';
import { cellsOf, isCounted, type Round, type StratumChecks, standingOf } from './rounds.ts';
import { isOut, type Stratum } from './strata.ts';
import { summarize } from './summary.ts';

/** A period includes its start and not its end, so one month can end where the next begins. */
export interface Period {
  from?: Date;
  to?: Date;
  version?: string;
}

/** Some of a period's records that went the same way. */
export interface Traffic {
  stratum: Stratum;
  route: string;
  records: number;
  failed: number;
}

export interface DatedRound extends Round {
  drawnAt: string;
}

export interface Observed {
  traffic: readonly Traffic[];
  /** The records that rounds covered as going out, by a route that the config now says does not. */
  noLongerOut?: readonly Pick<Traffic, 'route' | 'records'>[];
  /** Those that were drawn from some of the period's records, oldest first. */
  rounds: readonly DatedRound[];
  patterns: ErrorPattern[];
  testRun: Statement['test_run'];
}

export function buildStatement(period: Period, observed: Observed, limit: number | undefined): Statement {
  const { rounds, patterns, testRun } = observed;
  const traffic = countTraffic(observed.traffic);
  const cells = rounds.filter(isCounted).flatMap(cellsOf);
  const covered = sumOf(cells, (cell) => cell.records);
  const figures = {
    from: period.from?.toISOString() ?? null,
    to: period.to?.toISOString() ?? null,
    version: period.version ?? null,
    ...traffic,
    covered,
    not_covered: traffic.out - covered,
    ...countChecks(cells),
    cant_tell: sumOf(cells, (cell) => cell.cantTell),
    passed_over: sumOf(cells, (cell) => cell.passedOver),
    silent_error_rate: covered === 0 ? null : estimate(cells),
    estimated_errors: covered === 0 ? null : errorsIn(cells),
    limit: limit === undefined ? null : assessLimit(cells, limit),
    judge: assessJudge(cells),
    test_run: testRun,
    patterns,
    rounds: rounds.map(describeRound),
  };
  return { ...figures, summary: summarize({ ...figures, noLongerOut: observed.noLongerOut }) };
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

function assessJudge(cells: readonly StratumChecks[]): Judge | null {
  const suspects = cells.filter(({ stratum }) => stratum === 'suspect');
  if (suspects.length === 0) return null;
  return {
    suspects: recordsIn(suspects),
    share_of_records: recordsIn(suspects) / recordsIn(cells),
    ...countChecks(suspects),
    estimated_errors: errorsIn(suspects),
    share_of_errors: errorsIn(cells) === 0 ? null : errorsIn(suspects) / errorsIn(cells),
  };
}

function describeRound(round: DatedRound): RoundInPeriod {
  const cells = isCounted(round) ? cellsOf(round) : [];
  return {
    number: round.number,
    drawn_at: new Date(round.drawnAt).toISOString(),
    standing: standingOf(round),
    records: round.inPeriod.plain + round.inPeriod.suspect,
    ...countChecks(cells),
    silent_error_rate: cells.length === 0 ? null : estimate(cells),
  };
}

function countChecks(cells: readonly StratumChecks[]): Pick<Statement, 'checked' | 'found'> {
  return { checked: sumOf(cells, (cell) => cell.decided), found: sumOf(cells, (cell) => cell.found) };
}

function recordsIn(groups: readonly { records: number }[]): number {
  return sumOf(groups, ({ records }) => records);
}
