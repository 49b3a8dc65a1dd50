import { FINDING_CODES, type FindingCode, SEVERITIES, type Severity } from '../codes.ts';
import { describeJudgment, worstSeverity } from '../findings.ts';
import type { Judged } from '../judgment.ts';
import { getOrAdd, increment } from '../maps.ts';
import type { Findings } from '../schemas/report.ts';
import type { Setup } from '../setup.ts';

const WORST_LISTED = 50;

/** Counts the records by type and by severity, and gives the worst in full. Each must have at least one code. */
export function collectFindings(
  setup: Setup,
  judgments: readonly Judged[],
  codesOf: (judged: Judged) => readonly FindingCode[],
): Findings {
  const byType = new Map<FindingCode, number>();
  const bySeverity = new Map<Severity | null, Judged[]>();
  for (const judged of judgments) {
    const codes = codesOf(judged);
    for (const code of codes) increment(byType, code);
    getOrAdd(bySeverity, worstSeverity(setup, codes), () => []).push(judged);
  }
  const severities = SEVERITIES.filter((severity) => bySeverity.has(severity));
  const worstFirst = severities.flatMap((severity) => bySeverity.get(severity)!);
  return {
    count: worstFirst.length,
    by_type: Object.fromEntries(
      FINDING_CODES.filter((code) => byType.has(code)).map((code) => [code, byType.get(code)!]),
    ),
    by_severity: Object.fromEntries(severities.map((severity) => [severity, bySeverity.get(severity)!.length])),
    records: worstFirst.slice(0, WORST_LISTED).map((judged) => describeJudgment(setup, judged)),
  };
}
