import { headlineOf } from '../headline.ts';
import type { Judged } from '../judgment.ts';
import { outcomeOf, rerouted } from '../outcome.ts';
import type { Headline, Message } from '../schemas/figures.ts';
import type { Suggestions } from '../schemas/what-if.ts';
import type { Setup } from '../setup.ts';
import { hypergeometricAtLeast } from '../statistics/hypergeometric.ts';
import { sumOf } from '../statistics/sum.ts';
import { outages } from '../variance.ts';
import { recordedRun, scorePolicy } from '../what-if/score-policy.ts';
import { TUNING_NOTES } from '../what-if/what-if.ts';
import { nameRules } from '../what-if/wording.ts';
import { requireAffordable } from '../what-if/work.ts';
import { bitsOf, has } from './bits.ts';
import { listCandidates } from './candidates.ts';
import { dealFolds, FOLDS } from './folds.ts';
import { type FoundPolicy, search, type TrainingSet } from './search.ts';

type Row = Suggestions['rows'][number];

/**
 * Several rows are tested, and folds learn from each other's records, so luck passes the test more often than its
 * level says. In simulation this level keeps claims on patternless runs under 5%: see docs/statistics.md.
 */
const CLAIM_LEVEL = 0.002;

/** Searches for the short hold rules that remove the most silent errors for the fewest needless reviews. */
export function suggest(setup: Setup, run: string, judgments: readonly Judged[]): Suggestions {
  const out = judgments.filter((judged) => judged.went === 'auto');
  const others = judgments.filter((judged) => judged.went !== 'auto');
  const candidates = listCandidates(setup, out);
  const work = (FOLDS + 1) * sumOf(candidates, ({ holds }) => holds.length);
  requireAffordable(work, 'Ask for suggestions on a run with fewer records, or fewer values in each.');
  const folds = dealFolds(out.map((judged) => judged.outcome === 'silent_error'));
  const searchAmong = (includes: (place: number) => boolean): FoundPolicy[] =>
    search(candidates, trainingSetOf(setup, out, includes));
  const found = searchAmong(() => true);
  const foundWithout = Array.from({ length: FOLDS }, (_, fold) => searchAmong((place) => folds[place] !== fold));

  const asRun = headlineOf(setup, judgments);
  const recorded = recordedRun(setup, judgments);
  const rows = found.flatMap(({ conditions }, worth): Row[] => {
    if (conditions.length === 0) return [];
    const policy = { name: nameRules(setup, conditions), hold_if: conditions };
    // Each record is routed by the policy that was found without its fold.
    const blind = out.map((judged, i) =>
      has(foundWithout[folds[i]!]![worth]!.holds, i) ? rerouted(setup, judged, { went: 'review' }) : judged,
    );
    const cross_validated = headlineOf(setup, [...others, ...blind]);
    const { headline } = scorePolicy(recorded, policy);
    return [
      { name: policy.name, policy, headline, cross_validated, beats_chance: beatsChance(asRun, cross_validated) },
    ];
  });
  const best = unbeaten(rows);
  const warnings = [...outages([{ name: run, headline: asRun }]), ...noPattern(asRun, best)];
  return { run, as_run: asRun, rows: best, notes: TUNING_NOTES, warnings };
}

function trainingSetOf(setup: Setup, out: readonly Judged[], includes: (place: number) => boolean): TrainingSet {
  const places = out.map((_, i) => i).filter(includes);
  const errors = places.filter((i) => out[i]!.outcome === 'silent_error');
  const needless = places.filter((i) => outcomeOf(setup, out[i]!, 'review') === 'needless_review');
  const size = out.length;
  return { size, all: bitsOf(size, places), errors: bitsOf(size, errors), needless: bitsOf(size, needless) };
}

/** This is Fisher's exact test against holding as many records at random. */
function beatsChance({ silent_error_rate: was }: Headline, { silent_error_rate: now }: Headline): boolean {
  return hypergeometricAtLeast(was.count - now.count, was.of - now.of, was.count, was.of) <= CLAIM_LEVEL;
}

/** Drops a row that another matches or beats on both silent errors and needless reviews. Of equals, the first stays. */
function unbeaten(rows: Row[]): Row[] {
  const errors = (row: Row): number => row.headline.silent_error_rate.count;
  return rows
    .toSorted((a, b) => a.headline.needless_reviews - b.headline.needless_reviews || errors(a) - errors(b))
    .filter((row, i, sorted) => sorted.slice(0, i).every((cheaper) => errors(row) < errors(cheaper)));
}

function noPattern(asRun: Headline, rows: Row[]): Message[] {
  if (asRun.silent_error_rate.count === 0)
    return [{ code: 'nothing_to_fix', message: 'This run has no silent errors to remove.' }];
  if (rows.some((row) => row.beats_chance)) return [];
  const message =
    'No rule did better than chance on records that it had not seen, so no gain is claimed. The errors may have no pattern, or be too few to show one.';
  return [{ code: 'no_pattern_found', message }];
}
