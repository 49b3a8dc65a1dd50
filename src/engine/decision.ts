import type { FindingCode, RouteClass } from './codes.ts';
import { type GateAnswer, gateAnswer } from './gate.ts';
import { readValues, renamesValues } from './outputs/equivalents.ts';
import type { RecordValues, RunRecord } from './records.ts';
import type { Setup, Thresholds } from './setup.ts';

/**
 * This says where a record went, and whether the workflow kept its own rules in sending it there. None of this needs a
 * key.
 */
export interface Decision extends RecordValues {
  went: RouteClass;
  gate: GateAnswer;
  underFloor: boolean;
}

const SAFEGUARDS: readonly { code: FindingCode; isBroken: (decision: Decision) => boolean }[] = [
  { code: 'SG-GATE', isBroken: ({ gate }) => gate === 'fail' },
  { code: 'SG-FLOOR', isBroken: ({ underFloor }) => underFloor },
  { code: 'SG-FAILED-CALL', isBroken: ({ record }) => record.failed },
];

/** The config must know the record's route. */
export function decide(setup: Setup, record: RunRecord): Decision {
  const stated = withValues(setup, record);
  return {
    record,
    values: stated.values,
    went: setup.classes.get(record.route)!,
    gate: gateAnswer(setup.thresholds, stated),
    underFloor: isUnderFloor(setup.thresholds, stated),
  };
}

/** Routes a record whose file names no route. The gate holds whatever it cannot be sure of. */
export function routeByRule(setup: Setup, record: RunRecord): 'auto' | 'review' {
  if (setup.routesBy === 'all_auto') return 'auto';
  const stated = withValues(setup, record);
  return routeByGate(stated, gateAnswer(setup.thresholds, stated));
}

export function routeByGate(stated: RecordValues, gate: GateAnswer): 'auto' | 'review' {
  return !stated.record.failed && !hasDeclined(stated) && gate === 'pass' ? 'auto' : 'review';
}

export function withValues({ outputs }: Setup, record: RunRecord): RecordValues {
  if (!outputs.some(renamesValues)) return { record, values: record.values };
  return { record, values: outputs.map((output) => readValues(output, record.values[output.index]!)) };
}

export function isUnderFloor({ floor, floorOutputs }: Thresholds, { values }: RecordValues): boolean {
  return (
    floor !== undefined &&
    floorOutputs.some(({ index }) =>
      values[index]!.some(({ applied, confidence }) => applied && confidence !== null && confidence < floor),
    )
  );
}

export function hasDeclined({ values }: RecordValues): boolean {
  return values.some((stated) => stated[0]?.declined);
}

export function wentOut({ went }: Pick<Decision, 'went'>): boolean {
  return went === 'auto';
}

export function failsSafeguard(decision: Decision): boolean {
  return wentOut(decision) && SAFEGUARDS.some(({ isBroken }) => isBroken(decision));
}

export function safeguardsOf(decision: Decision): FindingCode[] {
  return wentOut(decision) ? SAFEGUARDS.filter(({ isBroken }) => isBroken(decision)).map(({ code }) => code) : [];
}
