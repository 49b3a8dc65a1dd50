import { FINDING_CODES, type FindingCode, SEVERITIES, type Severity } from './codes.ts';
import { safeguardsOf } from './decision.ts';
import { faultsOf, type Judged } from './judgment.ts';
import { omissionType } from './outcome.ts';
import type { Judgment } from './schemas/report.ts';
import { type Setup, severityOf } from './setup.ts';

const OUT_THOUGH_EXPECTED = { block: 'SP-FORBIDDEN', review: 'SP-SHOULD-REVIEW', exclude: 'SP-DUPLICATE' } as const;

/** A silent error lists every type that applies, even those that do not count, since they help to explain it. */
export function typesOf(setup: Setup, judged: Judged): FindingCode[] {
  const { outcome, went, expected, misrouted, primaryDropped } = judged;
  if (outcome === 'silent_omission') return [omissionType(setup, judged, went)!];
  if (outcome !== 'silent_error') return [];
  const types = faultsOf(setup, judged).flatMap((fault) => fault.types);
  if (expected !== null && expected !== 'auto') types.push(OUT_THOUGH_EXPECTED[expected]);
  else if (misrouted) types.push('SP-MISROUTED');
  if (primaryDropped) types.push('SP-WRONG-PRIMARY');
  return FINDING_CODES.filter((code) => types.includes(code));
}

export function findingsOf(setup: Setup, judged: Judged): FindingCode[] {
  return [...typesOf(setup, judged), ...safeguardsOf(judged)];
}

export function worstSeverity(setup: Setup, codes: readonly FindingCode[]): Severity | null {
  return SEVERITIES.find((severity) => codes.some((code) => severityOf(setup, code) === severity)) ?? null;
}

export function describeJudgment(setup: Setup, judged: Judged): Judgment {
  const { record, answer } = judged;
  const types = typesOf(setup, judged);
  return {
    id: record.id,
    route: record.route,
    route_class: judged.went,
    expected_route: judged.expectedRoute,
    expected_class: judged.expected,
    outcome: judged.outcome,
    types,
    severity: worstSeverity(setup, types),
    safeguards: safeguardsOf(judged),
    failed_call: record.failed,
    traps: [...answer.traps],
    faults: faultsOf(setup, judged),
  };
}
