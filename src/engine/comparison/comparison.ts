import { Refusal } from '../../refusal.ts';
import { findingsOf } from '../findings.ts';
import { headlineOf } from '../headline.ts';
import type { Judged } from '../judgment.ts';
import { MISTAKES, perMistake, shiftOf } from '../mistakes.ts';
import { sameInput } from '../pairing.ts';
import { perRate, type RateName, ratesIn } from '../rates.ts';
import { CAVEAT } from '../report/report.ts';
import type { Comparison, Noise } from '../schemas/comparison.ts';
import type { Headline, Message } from '../schemas/figures.ts';
import { type Setup, severityOf } from '../setup.ts';
import { spreadOf } from '../statistics/spread.ts';
import { outages } from '../variance.ts';
import { plural } from '../words.ts';
import { routesOpened, ruleChanges, warnOfRuleChanges } from './config-changes.ts';
import { summarizeComparison, verdictOf } from './verdict.ts';

export interface Side {
  name: string;
  key: string;
  /** The rules that it was posted under, if it was stored. */
  ownSetup?: Setup;
  /** Over the whole run, as it was graded when posted: an outage stays one whichever records are compared. */
  wholeHeadline: Headline;
  /** The records that the key it is graded on also has. */
  judgments: readonly Judged[];
  /** The headlines of its version's runs, from which the noise is taken. */
  repeats: readonly Headline[];
}

interface Pair {
  id: string;
  before: Judged;
  after: Judged;
}

/** Guards against rounding: a change equal to the spread is within it. */
const EPSILON = 1e-12;

export function compareRuns(setup: Setup, before: Side, after: Side): Comparison {
  const pairs = pairRecords(before, after);
  const headlineOn = (side: 'before' | 'after'): Headline =>
    headlineOf(
      setup,
      pairs.map((pair) => pair[side]),
    );
  const [was, now] = [headlineOn('before'), headlineOn('after')];
  const paired = perMistake(setup, (mistake) => {
    const has = MISTAKES[mistake];
    const fixed_ids = pairs.filter((pair) => has(pair.before) && !has(pair.after)).map((pair) => pair.id);
    const broke_ids = pairs.filter((pair) => !has(pair.before) && has(pair.after)).map((pair) => pair.id);
    return { ...shiftOf(fixed_ids.length, broke_ids.length, pairs.length), fixed_ids, broke_ids };
  });
  const figures = {
    before: { run: before.name, key: before.key, headline: was },
    after: { run: after.name, key: after.key, headline: now },
    records: pairs.length,
    // An omission that one run cannot measure was neither fixed nor broken.
    paired: was.silent_omissions && now.silent_omissions ? paired : { ...paired, silent_omissions: null },
    changes: perRate((name) => {
      const [from, to] = [was[name]?.rate ?? null, now[name]?.rate ?? null];
      const change = from === null || to === null ? null : to - from;
      return { change, noise: change === null ? null : noiseFor(name, change, [before, after]) };
    }),
  };
  const down = outages([before, after].map(({ name, wholeHeadline }) => ({ name, headline: wholeHeadline })));
  const sameOutcomes = pairs.every((pair) => pair.before.outcome === pair.after.outcome);
  const changed = ruleChanges(
    before.ownSetup ?? setup,
    after.ownSetup ?? setup,
    pairs.map((pair) => pair.before),
  );
  const verdict = down.length > 0 ? 'unreliable' : verdictOf(figures, sameOutcomes, changed);
  const summary = summarizeComparison(verdict, figures);
  const stop = verdict === 'unreliable' || verdict === 'worse' ? [{ code: verdict, message: summary }] : [];
  return {
    verdict,
    summary,
    ...figures,
    regressions: [...stop, ...routesOpened(changed), ...newlyCritical(setup, pairs)],
    caveat: CAVEAT,
    warnings: [
      ...down,
      ...warnOfRuleChanges(changed),
      ...differentRecords(pairs, before, after),
      ...noNoise(before, after),
    ],
  };
}

function pairRecords(before: Side, after: Side): Pair[] {
  const earlier = new Map(before.judgments.map((judged) => [judged.answer.id, judged]));
  const pairs = after.judgments.flatMap((judged) => {
    const { answer } = judged;
    const match = earlier.get(answer.id);
    return match && sameInput(match.answer, answer) ? { id: answer.id, before: match, after: judged } : [];
  });
  if (pairs.length > 0) return pairs;
  const detail = `Runs ${before.name} and ${after.name} have no record in common with the same input. Compare runs of the same records.`;
  throw new Refusal(409, 'no_records_in_common', detail);
}

function noiseFor(name: RateName, change: number, sides: Side[]): Noise | null {
  const [widest] = sides
    .map((side) => ratesIn(side.repeats, name))
    .filter((rates) => rates.length >= 2)
    .map((rates) => ({ spread: spreadOf(rates)!.spread, runs: rates.length }))
    .sort((a, b) => b.spread - a.spread);
  return widest ? { ...widest, verdict: Math.abs(change) > widest.spread + EPSILON ? 'beyond' : 'within' } : null;
}

function newlyCritical(setup: Setup, pairs: Pair[]): Comparison['regressions'] {
  return pairs.flatMap(({ id, before, after }) => {
    const fresh = findingsOf(setup, after).filter(
      (code) => severityOf(setup, code) === 'critical' && !findingsOf(setup, before).includes(code),
    );
    return fresh.length === 0
      ? []
      : { code: 'new_critical', id, message: `${id} has a new critical finding: ${fresh.join(', ')}.` };
  });
}

function differentRecords(pairs: Pair[], before: Side, after: Side): Message[] {
  const [was, now] = [before.wholeHeadline.straight_through.of, after.wholeHeadline.straight_through.of];
  if (pairs.length === was && pairs.length === now) return [];
  const message = `The runs cover different records (${was} and ${now}). Every figure here is over the ${plural(pairs.length, 'record')} that both have with the same input.`;
  return [{ code: 'different_records', message }];
}

function noNoise(before: Side, after: Side): Message[] {
  if (before.name === after.name || before.repeats.length >= 2 || after.repeats.length >= 2) return [];
  const message =
    'Neither version has two runs, so there is no noise to judge the change by. Run the same version again.';
  return [{ code: 'no_noise', message }];
}
