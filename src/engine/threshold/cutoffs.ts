import { Refusal } from '../../refusal.ts';
import { wentOut } from '../decision.ts';
import { gatedConfidence } from '../gate.ts';
import type { Judged } from '../judgment.ts';
import { rerouted } from '../outcome.ts';
import { hasConfidences } from '../report/patterns.ts';
import type { Policy } from '../schemas/what-if.ts';
import { type Output, outputNamed, type Setup } from '../setup.ts';
import { unknownOutput } from '../what-if/check-policies.ts';
import { compilePolicy, findMovable } from '../what-if/reroute.ts';
import { listSome } from '../words.ts';

/** A record with this cutoff is held at any threshold. */
const NEVER = -1;

/** Says how a run's records would be routed at any threshold on one output's confidence. */
interface Cutoffs {
  /** A record's cutoff is the highest threshold at which it goes out. It is negative if there is none. */
  cutoffs: number[];
  judgeAt: (threshold: number) => Judged[];
  /** The config's gate is moved, which can let out records that were held. Otherwise records are only held. */
  movesGate: boolean;
}

/** Picks the output that was named or, failing that, the only one with a gate, or the only one with confidences. */
export function outputToSearch(setup: Setup, judgments: readonly Judged[], name: string | undefined): Output {
  if (name !== undefined) {
    const output = outputNamed(setup, name);
    if (output) return output;
    const [code, message] = unknownOutput(setup, name);
    throw new Refusal(422, code, `The search was refused: ${message}`);
  }
  const outputs = searchableOutputs(setup, judgments);
  if (outputs.length <= 1) return outputs[0] ?? setup.outputs[0]!;
  const detail = `Several outputs could have a threshold: ${listSome(outputs.map((output) => output.name))}. Name one with output=NAME.`;
  throw new Refusal(422, 'which_output', detail);
}

export function searchableOutputs(setup: Setup, judgments: readonly Judged[]): Output[] {
  const gated = setup.thresholds.gates.map((gate) => gate.output);
  return gated.length > 0 ? gated : setup.outputs.filter((output) => hasConfidences(judgments, [output]));
}

export function cutoffsFor(setup: Setup, judgments: readonly Judged[], output: Output): Cutoffs {
  const isGated = setup.thresholds.gates.some((gate) => gate.output.name === output.name);
  return (isGated ? existingGate : newGate)(setup, judgments, output);
}

/** Records are routed exactly as a what-if that moves this gate routes them. */
function existingGate(setup: Setup, judgments: readonly Judged[], output: Output): Cutoffs {
  const movable = findMovable(setup, judgments);
  const judgeAt = (threshold: number): Judged[] => {
    const policy: Policy = { name: 'Threshold', auto_publish: { [output.name]: threshold } };
    const reroute = compilePolicy(setup, policy);
    return judgments.map((judged, i) => reroute(judged, movable[i]!));
  };
  const [laxest, strictest] = [judgeAt(0), judgeAt(1)];
  const cutoffs = judgments.map((judged, i) => {
    if (wentOut(strictest[i]!)) return 1;
    if (!wentOut(laxest[i]!)) return NEVER;
    // When routes come from the run's own field, a record that went out is held only if it is sure to fail the gate.
    const ifUnknown = setup.routesBy === 'field' && wentOut(judged) ? 1 : 0;
    return gatedConfidence(judged.values[output.index]!, setup.thresholds.gateUses, ifUnknown);
  });
  return { cutoffs, judgeAt, movesGate: true };
}

/** With no gate yet, the threshold is one more check on what went out. It holds a record that has no confidence. */
function newGate(setup: Setup, judgments: readonly Judged[], output: Output): Cutoffs {
  const cutoffs = judgments.map((judged) =>
    wentOut(judged) ? gatedConfidence(judged.values[output.index]!, setup.thresholds.gateUses, NEVER) : NEVER,
  );
  const judgeAt = (threshold: number): Judged[] =>
    judgments.map((judged, i) =>
      wentOut(judged) && cutoffs[i]! < threshold ? rerouted(setup, judged, { went: 'review' }) : judged,
    );
  return { cutoffs, judgeAt, movesGate: false };
}
