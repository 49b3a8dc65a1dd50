import { LIMITS } from '../../limits.ts';
import type { RoundInPeriod, Statement } from '../schemas/live.ts';
import { sumOf } from '../statistics/sum.ts';
import { describeRate, listSome, percent, quote } from '../words.ts';
import { LEAST_DECIDED } from './rounds.ts';
import type { Observed } from './statement.ts';
import { describeCount, describeEstimate, describePeriod, thousands } from './words.ts';

type Figures = Omit<Statement, 'summary'> & Pick<Observed, 'noLongerOut'> & { uncountedErrors: number };

const WHY_NOT_COUNTED: Record<Exclude<RoundInPeriod['standing'], 'counted'>, string> = {
  open: 'is still being checked',
  too_few_checks: `has fewer than ${LEAST_DECIDED} decided checks`,
  no_check_in_period: 'has no check in this period',
};

/** Puts the statement into a few sentences, each of which can be quoted alone. */
export function summarizeStatement(figures: Figures): string {
  const parts = [whatWentOut, whatChecksFound, whatIsNotCovered, whatIsNotCounted, whatIsUndecided, whatIsUnknown];
  return [...parts, whatIsNoLongerOut, theLimit, theJudge, theTestRun, whatIsNotListed]
    .flatMap((sentence) => sentence(figures) ?? [])
    .join(' ');
}

function whatWentOut(figures: Figures): string {
  const happened =
    figures.records === 0 ? 'No records came in' : `${describeCount(figures.out, 'record')} went out unseen`;
  return `${[happened, describePeriod(figures)].filter(Boolean).join(' ')}.`;
}

function whatChecksFound(figures: Figures): string | undefined {
  const { silent_error_rate: estimate, checked, found, covered, not_covered, estimated_errors } = figures;
  if (estimate === null) return figures.out === 0 ? undefined : 'There is no silent error rate yet.';
  // The sentence says when the rate is weighted, or "7 of 200" beside a rate of 2.0% would look like a slip.
  const isWeighted = percent(found / checked) !== percent(estimate.rate);
  const link = isWeighted ? '. Weighted by the records that each check stands for, that is' : ':';
  const finding = `Of ${thousands(checked)} checked, ${thousands(found)} needed a person${link} ${describeEstimate(estimate)}`;
  const among = not_covered === 0 ? '' : ` of the ${thousands(covered)} that the checks cover`;
  if (checked === covered) return `${finding}.`;
  // "About 0 records" would promise more than a few clean checks can.
  if (estimate.rate === 0)
    return `${finding}, so up to ${describeCount(Math.ceil(estimate.high * covered), 'record')}${among}.`;
  return `${finding}, about ${describeCount(estimated_errors!, 'record')}${among}.`;
}

function whatIsNotCovered({ not_covered, rounds }: Figures): string | undefined {
  if (not_covered === 0) return undefined;
  const reasons = rounds.flatMap(({ number, standing, records }) =>
    standing === 'counted' ? [] : `round ${number} ${WHY_NOT_COUNTED[standing]} (${thousands(records)})`,
  );
  const undrawn = not_covered - sumOf(rounds, ({ standing, records }) => (standing === 'counted' ? 0 : records));
  if (undrawn > 0)
    reasons.unshift(`no round has been drawn from ${reasons.length === 0 ? 'them' : thousands(undrawn)}`);
  return `${describeCount(not_covered, 'record')} ${not_covered === 1 ? 'is' : 'are'} not covered: ${listSome(reasons, 4)}.`;
}

/** Otherwise a team could stop checking a round that looked bad, and its statement would show no trace of why. */
function whatIsNotCounted({ uncountedErrors }: Figures): string | undefined {
  if (uncountedErrors === 0) return undefined;
  return `The rate leaves out ${describeCount(uncountedErrors, 'error')} that checks found among the records that are not covered.`;
}

function whatIsUndecided({ cant_tell, passed_over }: Figures): string | undefined {
  const kinds = [
    cant_tell > 0 && `${thousands(cant_tell)} marked "can't tell"`,
    passed_over > 0 && `${thousands(passed_over)} passed over`,
  ].filter(Boolean);
  return kinds.length === 0 ? undefined : `The range allows for errors among ${kinds.join(' and ')}.`;
}

function whatIsUnknown({ unknown_routes, records, straight_through }: Figures): string | undefined {
  if (unknown_routes.length === 0) return undefined;

  return `${describeCount(records - straight_through.of, 'record')} took a route with no meaning set (${listRoutes(unknown_routes)}), and may have gone out too.`;
}

/** Otherwise a change of settings could take a route's errors out of past statements, with nothing to show it. */
function whatIsNoLongerOut({ noLongerOut = [] }: Figures): string | undefined {
  if (noLongerOut.length === 0) return undefined;
  const records = sumOf(noLongerOut, ({ records }) => records);
  return `The rate leaves out ${describeCount(records, 'record')} that took ${listRoutes(noLongerOut)}, which the settings used to count as going out and no longer do.`;
}

function theLimit({ limit, silent_error_rate: estimate, not_covered }: Figures): string | undefined {
  if (limit === null || estimate === null) return undefined;
  const named = `the limit of ${percent(limit.max_silent_error_rate)}`;
  const forWhich = not_covered > 0 ? ', for the covered records' : '';
  if (limit.shown !== null) return `The whole range is ${limit.shown} ${named}${forWhich}.`;
  if (limit.more_checks === null) return `The rate is too near ${named} for more checks to tell them apart.`;
  const side = estimate.rate < limit.max_silent_error_rate ? 'under' : 'over';
  return `If the rate holds steady, about ${describeCount(limit.more_checks, 'more check')} would show that it is ${side} ${named}.`;
}

function theJudge({ judge, found }: Figures): string | undefined {
  if (judge === null || judge.share_of_errors === null) return undefined;
  const held = `held ${thousands(judge.found)} of the ${describeCount(found, 'error')} found`;
  return `Suspects were ${percent(judge.share_of_records)} of the covered records and ${thousands(judge.checked)} of the checks, and ${held}.`;
}

function theTestRun({ test_run: run }: Figures): string | undefined {
  if (run === null || run.silent_error_rate.rate === null) return undefined;
  return `The latest test run, ${run.name}, had ${describeRate(run.silent_error_rate)}.`;
}

function whatIsNotListed({ patterns, found }: Figures): string | undefined {
  const { listed, errors } = LIMITS.livePatterns;
  if (patterns.length < listed && found <= errors) return undefined;
  return `What went wrong is listed only for the latest ${thousands(errors)} errors, and only its ${listed} commonest kinds. A shorter period shows more.`;
}

function listRoutes(traffic: readonly { route: string }[]): string {
  const routes = traffic.map(({ route }) => quote(route));
  return listSome(routes, 3);
}
