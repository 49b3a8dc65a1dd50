import { LIMITS } from '../../limits.ts';
import type { Outcome } from '../codes.ts';
import { failsSafeguard, safeguardsOf } from '../decision.ts';
import { typesOf } from '../findings.ts';
import { notMeasured } from '../headline.ts';
import { isScored, type Judged } from '../judgment.ts';
import { pool, scoresOf } from '../outputs/scores.ts';
import type { Message } from '../schemas/figures.ts';
import type { Findings, Report } from '../schemas/report.ts';
import type { Setup } from '../setup.ts';
import { calibrate } from './calibration.ts';
import { collectFindings } from './findings.ts';
import { faultPatterns, reviewPatterns } from './patterns.ts';
import { listsOf, qualityOf } from './quality.ts';
import { resultOf } from './result.ts';
import { groupSlices, trapSlices } from './slices.ts';

export const CAVEAT =
  'A range covers chance alone. It cannot cover hard cases that the key leaves out, and a key built from traps gives a stress-test rate.';

/** This is what a report says about where its judgments came from. */
export type Provenance = Pick<Report, 'run' | 'key' | 'config' | 'inputs_checked' | 'warnings'> & {
  keyConflicts?: readonly Message[];
};

export function buildReport(setup: Setup, judgments: readonly Judged[], provenance: Provenance): Report {
  const { headline, release, warnings } = resultOf(setup, judgments, provenance.keyConflicts);
  const scored = judgments.filter(isScored);
  const withOutcome = (outcome: Outcome): Judged[] => judgments.filter((judged) => judged.outcome === outcome);
  const silentErrors = withOutcome('silent_error');
  const findings = (among: Judged[]): Findings => collectFindings(setup, among, (judged) => typesOf(setup, judged));
  const qualities = setup.outputs.map((output) => qualityOf(output, scored));
  const out = headline.silent_error_rate.of;
  const report: Report = {
    run: provenance.run,
    key: provenance.key,
    config: provenance.config,
    headline,
    one_record_moves: out === 0 ? null : 1 / out,
    release,
    not_measured: notMeasured(setup, judgments),
    inputs_checked: provenance.inputs_checked,
    caveat: CAVEAT,
    warnings: [...warnings, ...provenance.warnings],
    silent_errors: findings(silentErrors),
    silent_omissions: findings(withOutcome('silent_omission')),
    safeguard_failures: collectFindings(setup, judgments.filter(failsSafeguard), safeguardsOf),
    patterns: {
      silent_errors: faultPatterns(setup, silentErrors),
      needless_reviews: reviewPatterns(setup, withOutcome('needless_review'), judgments),
    },
    outputs: Object.fromEntries(setup.outputs.map(({ name, index }) => [name, qualities[index]!])),
    overall: scoresOf(pool(listsOf(setup).map(({ index }) => qualities[index]!))),
    traps: trapSlices(setup, judgments),
    groups: groupSlices(setup, judgments),
    calibration: calibrate(setup, scored),
  };
  report.warnings.push(...listsCut(report));
  return report;
}

function listsCut({ traps, groups, patterns, outputs, calibration }: Report): Message[] {
  const lists = [
    traps,
    ...Object.values(groups),
    patterns.silent_errors,
    patterns.needless_reviews.values,
    ...Object.values(outputs).map((quality) => Object.keys(quality.per_value)),
    ...Object.values(outputs).map((quality) => Object.values(quality.confusion ?? {}).flatMap(Object.keys)),
    calibration.buckets,
  ];
  if (lists.every((list) => list.length < LIMITS.reportRows)) return [];
  const message = `A list in this report stops at ${LIMITS.reportRows} rows. The totals still count every record.`;
  return [{ code: 'list_cut', message }];
}
