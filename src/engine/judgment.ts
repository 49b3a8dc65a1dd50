import { FINDING_CODES, type FindingCode, type Outcome, type RouteClass, SEVERITIES, type Severity } from './codes.ts';
import { type Evidence, gatherEvidence } from './evidence.ts';
import { faultsOf } from './faults.ts';
import { type GateAnswer, gateAnswer } from './gate.ts';
import { type Key, type KeyRecord, NONE, type Run, type RunRecord } from './records.ts';
import type { Judgment } from './schemas/report.ts';
import { type Setup, severityOf, type Thresholds } from './setup.ts';

/** One record's judgment. Every figure, in every format, is a count over these. */
export interface Judged {
  record: RunRecord;
  answer: KeyRecord;
  evidence: Evidence;
  went: RouteClass;
  gate: GateAnswer;
  underFloor: boolean;
  outcome: Outcome;
}

/** Raise this whenever a stored run could get another result or report. Stored ones are then worked out again. */
export const JUDGING_VERSION = 2;

const OUT_THOUGH_EXPECTED = { block: 'SP-FORBIDDEN', review: 'SP-SHOULD-REVIEW', exclude: 'SP-DUPLICATE' } as const;

export function judgeRun(setup: Setup, key: Key, run: Run): Judged[] {
  const { thresholds } = setup;
  return gatherEvidence(setup, key, run).map((evidence) => {
    const went = setup.classes.get(evidence.record.route)!;
    return judge(setup, evidence, went, gateAnswer(thresholds, evidence), isUnderFloor(thresholds, evidence));
  });
}

export function judge(
  setup: Setup,
  evidence: Evidence,
  went: RouteClass,
  gate: GateAnswer,
  underFloor: boolean,
): Judged {
  return {
    record: evidence.record,
    answer: evidence.answer,
    evidence,
    went,
    gate,
    underFloor,
    outcome: outcomeOf(setup, evidence, went),
  };
}

export function isUnderFloor({ floor }: Thresholds, evidence: Evidence): boolean {
  return floor !== undefined && evidence.weakestApplied < floor;
}

export function outcomeOf(setup: Setup, evidence: Evidence, went: RouteClass): Outcome {
  const { unfit, counted, wanted } = evidence;
  if (went === 'auto') return unfit ? 'silent_error' : 'clean_pass';
  if (went === 'review')
    return unfit && counted !== 'block' && counted !== 'exclude' ? 'needed_review' : 'needless_review';
  return wanted && omissionType(setup, evidence, went) ? 'silent_omission' : 'left_out';
}

/** A silent error lists every type that applies, even from evidence that does not count, since those explain it. */
export function typesOf(setup: Setup, { evidence, went, outcome }: Judged): readonly FindingCode[] {
  if (outcome === 'silent_omission') return [omissionType(setup, evidence, went)!];
  if (outcome !== 'silent_error') return NONE;
  const types: FindingCode[] = [];
  for (const fault of faultsOf(setup, evidence.values, evidence.slots)) types.push(...fault.types);
  if (evidence.expected !== null && evidence.expected !== 'auto') types.push(OUT_THOUGH_EXPECTED[evidence.expected]);
  if (evidence.primaryDropped) types.push('SP-WRONG-PRIMARY');
  return FINDING_CODES.filter((code) => types.includes(code));
}

export function safeguardsOf({ evidence, went, gate, underFloor }: Judged): readonly FindingCode[] {
  if (went !== 'auto') return NONE;
  const failures: FindingCode[] = [];
  if (gate === 'fail') failures.push('SG-GATE');
  if (underFloor) failures.push('SG-FLOOR');
  if (evidence.record.failed) failures.push('SG-FAILED-CALL');
  return failures;
}

export function findingsOf(setup: Setup, judged: Judged): FindingCode[] {
  return [...typesOf(setup, judged), ...safeguardsOf(judged)];
}

export function worstSeverity(setup: Setup, codes: readonly FindingCode[]): Severity | null {
  return SEVERITIES.find((severity) => codes.some((code) => severityOf(setup, code) === severity)) ?? null;
}

export function hasDeclined({ values }: Evidence): boolean {
  return values.some((stated) => stated[0]?.declined);
}

export function describeJudgment(setup: Setup, judged: Judged): Judgment {
  const { record, answer, expected, values, slots } = judged.evidence;
  const types = typesOf(setup, judged);
  return {
    id: record.id,
    route: record.route,
    route_class: judged.went,
    expected_route: answer.route,
    expected_class: expected,
    outcome: judged.outcome,
    types: [...types],
    severity: worstSeverity(setup, types),
    safeguards: [...safeguardsOf(judged)],
    failed_call: record.failed,
    traps: [...answer.traps],
    faults: faultsOf(setup, values, slots),
  };
}

function omissionType(setup: Setup, evidence: Evidence, went: RouteClass): FindingCode | undefined {
  if (went === 'block') {
    if (evidence.values.some((stated, i) => stated[0]?.declined && evidence.slots[i]!.length > 0)) return 'SO-DECLINED';
    return setup.goldField ? 'SO-FALSE-BLOCK' : undefined;
  }
  if (evidence.copyWentOn) return 'SO-PRIMARY-SUPPRESSED';
  return setup.goldField || setup.config.duplicate_of_field ? 'SO-FALSE-DUPLICATE' : undefined;
}
