import type { RouteClass } from '../codes.ts';
import { isUnderFloor, routeByGate } from '../decision.ts';
import { type GateAnswer, gateAnswer } from '../gate.ts';
import type { Judged } from '../judgment.ts';
import { judgeAgain } from '../judgment.ts';
import { rerouted } from '../outcome.ts';
import type { Stated } from '../records.ts';
import type { Policy } from '../schemas/what-if.ts';
import { type Setup, setting, type Thresholds } from '../setup.ts';
import { compileCondition } from './condition.ts';

/** Judges a record as a policy would have routed it. A record that the policy leaves alone comes back as it is. */
type Reroute = (asRun: Judged, movable: boolean) => Judged;

export function compilePolicy(setup: Setup, policy: Policy): Reroute {
  const thresholds = thresholdsUnder(setup.thresholds, policy);
  const holds = (policy.hold_if ?? []).map((condition) => compileCondition(setup, condition));
  const movesLines = policy.floor !== undefined || gatesMovedBy(policy).length > 0;
  return (asRun, movable) => {
    const judged = policy.floor === undefined ? asRun : atFloor(setup, asRun, policy.floor);
    const gate = gateAnswer(thresholds, judged);
    const byGate = movable && movesLines ? afterGate(setup, asRun, gate) : asRun.went;
    const went = byGate === 'auto' && holds.some((test) => test(judged)) ? 'review' : byGate;
    const underFloor = isUnderFloor(thresholds, judged);
    const same = went === judged.went && gate === judged.gate && underFloor === judged.underFloor;
    return same ? judged : rerouted(setup, judged, { went, gate, underFloor });
  };
}

/** Names the outputs whose threshold a policy replaces or caps. */
export function gatesMovedBy(policy: Policy): string[] {
  return Object.keys({ ...policy.auto_publish, ...policy.auto_publish_cap });
}

/** A record is movable if, as far as the run says, it was the gate that decided its route. */
export function findMovable(setup: Setup, judgments: readonly Judged[]): boolean[] {
  const mark = setup.config.whatif;
  const isMarked = compileCondition(setup, mark ? { field: mark.movable_field, in: mark.movable_values } : {});
  return judgments.map((judged) => reachedGate(judged) && isMarked(judged));
}

export function reachedGate({ went, record }: Judged): boolean {
  return (went === 'auto' || went === 'review') && !record.failed;
}

function afterGate({ routesBy }: Setup, asRun: Judged, gate: GateAnswer): RouteClass {
  if (routesBy === 'gate') return routeByGate(asRun, gate);
  // Otherwise a record moves only when the gate changes its answer, so one that another rule held stays held.
  if (asRun.gate === 'pass' && gate === 'fail') return 'review';
  return asRun.gate === 'fail' && gate === 'pass' ? 'auto' : asRun.went;
}

function thresholdsUnder(configured: Thresholds, policy: Policy): Thresholds {
  const gates = configured.gates.map(({ output, threshold, cap }) => ({
    output,
    threshold: setting(policy.auto_publish, output.name) ?? threshold,
    cap: setting(policy.auto_publish_cap, output.name) ?? cap,
  }));
  return { ...configured, gates, floor: policy.floor ?? configured.floor };
}

/** Judges a record as if the workflow had used another floor. One whose values would stay the same comes back as it is. */
function atFloor(setup: Setup, judged: Judged, floor: number): Judged {
  const { floor: configured = 0, floorOutputs } = setup.thresholds;
  // A value set aside at or above the config's floor was set aside for another reason, and stays so.
  const applies = ({ applied, confidence }: Stated): boolean =>
    confidence === null ? applied : confidence >= floor && (applied || confidence < configured);
  const changes = (stated: Stated): boolean => applies(stated) !== stated.applied;
  const changed = floorOutputs.filter(({ index }) => judged.values[index]!.some(changes));
  if (changed.length === 0) return judged;
  const values = [...judged.values];
  for (const { index } of changed)
    values[index] = values[index]!.map((stated) =>
      changes(stated) ? { ...stated, applied: !stated.applied } : stated,
    );
  return judgeAgain(setup, judged, { values });
}
