import type { FindingCode } from '../codes.ts';
import { findingsOf } from '../findings.ts';
import { headlineOf } from '../headline.ts';
import type { Judged } from '../judgment.ts';
import { getOrAdd } from '../maps.ts';
import { MISTAKES } from '../mistakes.ts';
import { type KeyRecord, NONE } from '../records.ts';
import type { Headline, Message } from '../schemas/figures.ts';
import type { LeftOut } from '../schemas/variance.ts';
import { type Setup, severityOf } from '../setup.ts';
import { NO_RUNS, type TraitCounts, withJudgment } from './counts.ts';

interface SideRun {
  name: string;
  fingerprint: string;
  /** This counts all of its records, which is more than were judged if the key has changed since. */
  size: number;
  /** This says why it is no evidence. A run that is asked for by name is shown all the same. */
  unusable?: Message;
  /** A stored run has this already, unless it is being regraded. */
  headline?: Headline;
}

/** This is what one side's runs did with one record. */
export interface RecordHistory extends Pick<KeyRecord, 'inputs'> {
  all: TraitCounts;
  /** This leaves out the runs in which its model call failed. */
  answered: TraitCounts;
  critical: readonly FindingCode[];
}

/** A side of a comparison keeps only counts, so each run can be let go before the next is loaded. */
export interface ComparedRuns {
  /** These are the fingerprints of the key and the config that its runs are graded on. */
  key: string;
  config: string;
  /** This is null when its runs were asked for by name. */
  version: string | null;
  runs: (SideRun & { headline: Headline })[];
  leftOut: LeftOut[];
  records: Map<string, RecordHistory>;
  /**
   * When the side is one run, these are the headlines of every run of its version. They show how much identical code
   * varies.
   */
  repeats: readonly Headline[];
}

const MISTAKES_WITH_FINDINGS = [MISTAKES.silent_errors, MISTAKES.silent_omissions, MISTAKES.safeguard_failures];

export function newSide(
  { key, config }: Pick<ComparedRuns, 'key' | 'config'>,
  version: string | null = null,
): ComparedRuns {
  return { key, config, version, runs: [], leftOut: [], records: new Map(), repeats: [] };
}

export function addRun(setup: Setup, side: ComparedRuns, run: SideRun, judgments: readonly Judged[]): void {
  side.runs.push({ ...run, headline: run.headline ?? headlineOf(setup, judgments) });
  for (const judged of judgments) {
    const { id, inputs } = judged.answer;
    const history = getOrAdd(side.records, id, () => ({ inputs, all: NO_RUNS, answered: NO_RUNS, critical: NONE }));
    const all = withJudgment(history.all, judged);
    // Until a call fails the two counts are the same, and are worked out once.
    if (!judged.record.failed)
      history.answered = history.answered === history.all ? all : withJudgment(history.answered, judged);
    history.all = all;
    if (!MISTAKES_WITH_FINDINGS.some((has) => has(judged))) continue;
    const critical = findingsOf(setup, judged).filter((code) => severityOf(setup, code) === 'critical');
    if (critical.length > 0) history.critical = [...new Set([...history.critical, ...critical])];
  }
}
