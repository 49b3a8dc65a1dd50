import type { Evidence } from './evidence.ts';
import { fieldOf, type RunRecord, type Stated } from './records.ts';
import type { Gate, Thresholds } from './setup.ts';

export type GateAnswer = 'pass' | 'fail' | 'unknown';

/** A missing confidence or threshold could be anything from 0 to 1: the answer is unknown when that matters. */
export function gateAnswer({ gates, gateUses }: Thresholds, { record, values }: Evidence): GateAnswer {
  let answer: GateAnswer = 'pass';
  for (let i = 0; i < gates.length; i++) {
    const gate = gates[i]!;
    const stated = values[gate.output.index]!;
    const threshold = thresholdOf(gate, record);
    const atWorst = gatedConfidence(stated, gateUses, 0);
    if (atWorst >= (threshold ?? gate.cap)) continue;
    if (gatedConfidence(stated, gateUses, 1) < (threshold ?? 0)) return 'fail';
    answer = 'unknown';
  }
  return answer;
}

export function thresholdOf({ threshold, cap }: Gate, record: RunRecord): number | undefined {
  const own = typeof threshold === 'number' ? threshold : fieldOf(record, threshold);
  return own === undefined ? undefined : Math.min(Number(own), cap);
}

/** The confidence nearest to failing the gate or, with no gate, the strongest one stated. */
export function decidingConfidence({ gates, gateUses }: Thresholds, { record, values }: Evidence): number | null {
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

/** -1 when nothing is applied, which fails every threshold. */
function gatedConfidence(values: readonly Stated[], uses: Thresholds['gateUses'], ifUnknown: number): number {
  let gated: number | undefined;
  for (let i = 0; i < values.length; i++) {
    if (!values[i]!.applied) continue;
    const confidence = values[i]!.confidence ?? ifUnknown;
    if (gated === undefined || (uses === 'lead' ? confidence > gated : confidence < gated)) gated = confidence;
  }
  return gated ?? -1;
}
