import { fieldOf, type RecordValues, type RunRecord, type Stated } from './records.ts';
import type { Gate, Thresholds } from './setup.ts';

export type GateAnswer = 'pass' | 'fail' | 'unknown';

/** This is under every threshold, so an output with nothing applied fails its gate. */
const NOTHING_APPLIED = -1;

/** A missing confidence or threshold could be anything from 0 to 1: the answer is unknown when that matters. */
export function gateAnswer({ gates, gateUses }: Thresholds, { record, values }: RecordValues): GateAnswer {
  let answer: GateAnswer = 'pass';
  for (const gate of gates) {
    const stated = values[gate.output.index]!;
    const threshold = thresholdOf(gate, record);
    if (gatedConfidence(stated, gateUses, 0) >= (threshold ?? gate.cap)) continue;
    if (gatedConfidence(stated, gateUses, 1) < (threshold ?? 0)) return 'fail';
    answer = 'unknown';
  }
  return answer;
}

export function thresholdOf({ threshold, cap }: Gate, record: RunRecord): number | undefined {
  const own = typeof threshold === 'number' ? threshold : fieldOf(record, threshold);
  return own === undefined ? undefined : Math.min(Number(own), cap);
}

/** Gives the confidence nearest to failing the gate or, with no gate, the strongest one stated. */
export function decidingConfidence({ gates, gateUses }: Thresholds, { record, values }: RecordValues): number | null {
  if (gates.length === 0) {
    const strongest = values.flat().reduce((most, { confidence }) => Math.max(most, confidence ?? -1), -1);
    return strongest < 0 ? null : strongest;
  }
  const [closest] = gates
    .map((gate) => {
      const confidence = gatedConfidence(values[gate.output.index]!, gateUses, -1);
      return { confidence, margin: confidence - (thresholdOf(gate, record) ?? 0) };
    })
    .sort((a, b) => a.margin - b.margin);
  return closest!.confidence < 0 ? null : closest!.confidence;
}

/** Gives the confidence that the gate looks at, taking any that is unknown to be `ifUnknown`. */
export function gatedConfidence(values: readonly Stated[], uses: Thresholds['gateUses'], ifUnknown: number): number {
  const pick = uses === 'lead' ? Math.max : Math.min;
  let gated: number | undefined;
  for (const { applied, confidence } of values)
    if (applied) gated = pick(confidence ?? ifUnknown, gated ?? confidence ?? ifUnknown);
  return gated ?? NOTHING_APPLIED;
}
