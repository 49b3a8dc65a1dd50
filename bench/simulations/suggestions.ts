import type { Headline } from '../../src/engine/schemas/figures.ts';
import { suggest } from '../../src/engine/suggestions/suggest.ts';
import { recordedRun, scorePolicy } from '../../src/engine/what-if/score-policy.ts';
import { type Random, seeded } from './random.ts';
import { flag, grade, RULES, type Simulated } from './workflow.ts';

const FLAGS = Array.from({ length: 12 }, (_, i) => `flag-${String(i).padStart(2, '0')}`);
const PLANTED = FLAGS[7];

/** A record's chance of being a silent error: with the planted flag set aside, and without. */
export interface Risks {
  planted: number;
  otherwise: number;
}

export interface Searched {
  /** The share of runs in which some row is said to beat chance, and in which such a row names the planted flag. */
  claimed: number;
  found: number;
  /** Mean silent error rates on the runs that have a row: as run, then under the most thorough row. */
  asRun: number;
  headline: number;
  crossValidated: number;
  freshRun: number;
}

export function searchRuns(records: number, risks: Risks, trials: number): Searched {
  const random = seeded(4);
  const newRun = () => grade(Array.from({ length: records }, () => recordOut(risks, random)));
  const answers = Array.from({ length: trials }, () => suggest(RULES, 'run', newRun()));
  const claims = answers.map(({ rows }) => rows.filter((row) => row.beats_chance));
  const thorough = answers.flatMap(({ rows, as_run }) => rows.slice(-1).map((row) => ({ ...row, as_run })));
  return {
    claimed: claims.filter((rows) => rows.length > 0).length / trials,
    found:
      claims.filter((rows) => rows.some((row) => row.policy.hold_if!.some((rule) => rule.value === PLANTED))).length /
      trials,
    asRun: meanRate(thorough.map((row) => row.as_run)),
    headline: meanRate(thorough.map((row) => row.headline)),
    crossValidated: meanRate(thorough.map((row) => row.cross_validated)),
    freshRun: meanRate(thorough.map((row) => scorePolicy(recordedRun(RULES, newRun()), row.policy).headline)),
  };
}

/** Each flag is stated on 15% of records, at a confidence from 0.3 to 1, and applied from 0.7. */
function recordOut({ planted, otherwise }: Risks, random: Random): Simulated {
  const flags = FLAGS.filter(() => random() < 0.15).map((value) => {
    const confidence = Math.round(30 + 70 * random()) / 100;
    return flag(value, confidence, confidence >= 0.7);
  });
  const risk = flags.some(({ value, applied }) => value === PLANTED && !applied) ? planted : otherwise;
  return { route: 'SEND', gold: random() < risk ? 'ASK' : 'SEND', flags };
}

function meanRate(headlines: Headline[]): number {
  const rates = headlines.flatMap((headline) => headline.silent_error_rate.rate ?? []);
  return rates.reduce((sum, rate) => sum + rate, 0) / rates.length;
}
