import { type Mistake, type PerMistake, perMistake } from '../mistakes.ts';
import { perRate, type RateName } from '../rates.ts';
import { CAVEAT } from '../report/report.ts';
import type { ComparedSide, Comparison, Noise, PairedShift, RateChange } from '../schemas/comparison.ts';
import type { Setup } from '../setup.ts';
import { sumOf } from '../statistics/sum.ts';
import { averageCounts, averageHeadline, averageRate } from './average-run.ts';
import { type ConfigChanges, NO_CHANGES, routesOpened } from './config-changes.ts';
import { meanOf, PLACE, type Trait, type TraitCounts } from './counts.ts';
import { dropsMore, testMistakes, testRate } from './evidence.ts';
import { namesOf } from './names.ts';
import { noiseFor } from './noise.ts';
import { type Pairs, pairRecords } from './pairs.ts';
import { newCriticalFindings, straightThroughDrop, UNCHECKED_DROPS } from './regressions.ts';
import { whatWouldSettle } from './settle.ts';
import type { ComparedRuns } from './side.ts';
import { summarizeComparison, summarizeUnreliable } from './summary.ts';
import { type Evidence, verdictOf } from './verdict.ts';
import { comparisonWarnings, differentRecords, whyUnreliable } from './warnings.ts';

/** If neither these traits nor the mistakes changed for a record, then its outcome did not. */
const OUTCOME_TRAITS: readonly Trait[] = ['straight_through_count', 'review_precision_count', 'silent_omissions'];

/** Says whether a change helped. Both sides are graded on `setup`, and `configChanges` is what that hides. */
export function compareSides(
  setup: Setup,
  before: ComparedRuns,
  after: ComparedRuns,
  configChanges: ConfigChanges = NO_CHANGES,
): Comparison {
  const pairs = pairRecords(before, after);
  const doubts = [...new Set([before, after].flatMap(whyUnreliable))];
  const isReliable = doubts.length === 0;
  const sides = { before: describeSide(before, 'before', pairs), after: describeSide(after, 'after', pairs) };
  const changes = changesBetween(sides, isReliable ? [before, after] : []);
  const noise = before.runs.length === 1 && after.runs.length === 1 ? changes.silent_error_rate.noise : null;
  const evidence = { ...gatherEvidence(setup, pairs, sides, noise), configChanges };
  const verdict: Comparison['verdict'] = isReliable ? verdictOf(evidence) : 'unreliable';
  const tested = isReliable ? evidence.rate : null;
  const range = { low: tested?.low ?? null, high: tested?.high ?? null };
  const figures = {
    verdict,
    ...sides,
    config: after.config,
    left_out: [...before.leftOut, ...after.leftOut],
    ...describeCoverage(pairs),
    paired: describeShifts(setup, evidence, isReliable),
    changes: { ...changes, silent_error_rate: { ...changes.silent_error_rate, ...range } },
    to_settle: verdict === 'unclear' ? whatWouldSettle(evidence, [before, after], pairs.answered.length) : null,
  };
  const coversAll = differentRecords(before, after, figures.records).length === 0;
  const summary = isReliable ? summarizeComparison(figures, evidence, coversAll) : summarizeUnreliable(figures, doubts);
  return {
    ...figures,
    summary,
    regressions: [
      ...(verdict === 'unreliable' || verdict === 'worse' ? [{ code: verdict, message: summary } as const] : []),
      ...straightThroughDrop(setup, sides.before, sides.after),
      ...(isReliable && evidence.hasUncheckedDrops ? [UNCHECKED_DROPS] : []),
      ...routesOpened(configChanges),
      ...newCriticalFindings(pairs.shared),
    ],
    caveat: CAVEAT,
    warnings: comparisonWarnings(before, after, configChanges, figures),
  };
}

type Sides = Pick<Comparison, 'before' | 'after'>;

function describeSide(side: ComparedRuns, which: keyof Sides, { shared, answered }: Pairs): ComparedSide {
  const headline = averageHeadline(
    side,
    shared.map((pair) => pair[which].all),
  );
  const hasFailedCalls = answered.length < shared.length || headline.failed_calls > 0;
  const compared = hasFailedCalls
    ? averageHeadline(
        side,
        answered.map((pair) => pair[which].answered),
      )
    : headline;
  return { ...namesOf(side), key: side.key, headline, compared };
}

function changesBetween({ before, after }: Sides, noiseFrom: readonly ComparedRuns[]): Record<RateName, RateChange> {
  return perRate((name) => {
    const from = before.compared[name]?.rate ?? null;
    const to = after.compared[name]?.rate ?? null;
    if (from === null || to === null) return { change: null, noise: null };
    return { change: to - from, noise: noiseFor(name, to - from, noiseFrom) };
  });
}

function gatherEvidence(
  setup: Setup,
  pairs: Pairs,
  { before, after }: Sides,
  noise: Noise | null,
): Omit<Evidence, 'configChanges'> {
  const tested = testMistakes(setup, pairs);
  // An omission that one side cannot measure was neither fixed nor broken.
  const canCountOmissions = before.headline.silent_omissions && after.headline.silent_omissions;
  const mistakes = canCountOmissions ? tested : { ...tested, silent_omissions: null };
  const isSteady = (mean: (counts: TraitCounts) => number): boolean =>
    pairs.answered.every((pair) => mean(pair.before.answered) === mean(pair.after.answered));
  return {
    rate: testRate(pairs, noise),
    mistakes,
    hasStopped: before.compared.straight_through.count > 0 && after.compared.straight_through.count === 0,
    hasUncheckedDrops: !canCountOmissions && dropsMore(pairs),
    hasSameOutcomes:
      pairs.answered.length > 0 &&
      Object.values(mistakes).every((test) => !test || test.shift.verdict === 'no_change') &&
      OUTCOME_TRAITS.map(meanOf).every(isSteady),
  };
}

function describeCoverage({
  shared,
  answered,
  added,
}: Pairs): Pick<Comparison, 'records' | 'new_records' | 'failed_calls_left_out'> {
  const newCounts = added.map(({ all }) => all);
  const hasNew = shared.length > 0 && added.length > 0;
  return {
    records: shared.length,
    new_records: hasNew
      ? { records: added.length, silent_error_rate: averageRate('silent_error_rate', averageCounts(newCounts)) }
      : null,
    failed_calls_left_out: {
      calls: sumOf(shared, ({ before, after }) => before.all[PLACE.failed_calls]! + after.all[PLACE.failed_calls]!),
      records: shared.length - answered.length,
    },
  };
}

/** An unreliable comparison still lists the records that moved, and draws no conclusion from them. */
function describeShifts(setup: Setup, { mistakes }: Evidence, isReliable: boolean): PerMistake<PairedShift> {
  return perMistake(setup, (mistake: Mistake) => {
    const shift = mistakes[mistake]?.shift;
    return shift ? { ...shift, verdict: isReliable ? shift.verdict : 'unclear' } : null;
  }) as PerMistake<PairedShift>;
}
