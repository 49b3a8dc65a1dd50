import type { RouteClass } from '../codes.ts';
import { type GateAnswer, gateAnswer } from '../gate.ts';
import { isUnderFloor, type Judged, judge } from '../judgment.ts';
import type { Policy } from '../schemas/what-if.ts';
import { type Setup, setting, type Thresholds } from '../setup.ts';
import { compileCondition } from './condition.ts';
import { compileFloor } from './floor.ts';

/**
 * Judges a record as a policy would have routed it. `latest` is its judgment under the policy tried before:
 * that very object comes back when nothing differs, which is what makes a long sweep cheap.
 */
type Reroute = (asRun: Judged, movable: boolean, latest: Judged) => Judged;

export function compilePolicy(setup: Setup, policy: Policy): Reroute {
  const thresholds = thresholdsUnder(setup.thresholds, policy);
  const holds = (policy.hold_if ?? []).map((condition) => compileCondition(setup, condition));
  const atFloor = policy.floor === undefined ? undefined : compileFloor(setup, policy.floor);
  return (asRun, movable, latest) => {
    const evidence = atFloor ? atFloor(asRun.evidence, latest.evidence) : asRun.evidence;
    const gate = gateAnswer(thresholds, evidence);
    let went = movable ? afterGate(asRun, gate) : asRun.went;
    if (went === 'auto') for (const test of holds) if (test(evidence)) went = 'review';
    const underFloor = isUnderFloor(thresholds, evidence);
    const same =
      evidence === latest.evidence && went === latest.went && gate === latest.gate && underFloor === latest.underFloor;
    return same ? latest : judge(setup, evidence, went, gate, underFloor);
  };
}

/** The outputs whose threshold a policy replaces or caps. */
export function gatesMovedBy(policy: Policy): string[] {
  return Object.keys({ ...policy.auto_publish, ...policy.auto_publish_cap });
}

/** Whether the gate decided each record's route, as far as the run says. */
export function findMovable(setup: Setup, judgments: readonly Judged[]): boolean[] {
  const mark = setup.config.whatif;
  const isMarked = compileCondition(setup, mark ? { field: mark.movable_field, in: mark.movable_values } : {});
  return judgments.map((judged) => reachedGate(judged) && isMarked(judged.evidence));
}

export function reachedGate({ went, evidence }: Judged): boolean {
  return (went === 'auto' || went === 'review') && !evidence.record.failed;
}

/** A record moves only when the gate changes its answer, so one that another rule held stays held. */
function afterGate(asRun: Judged, gate: GateAnswer): RouteClass {
  if (asRun.gate === 'pass' && gate === 'fail') return 'review';
  return asRun.gate === 'fail' && gate === 'pass' ? 'auto' : asRun.went;
}

export function thresholdsUnder(configured: Thresholds, policy: Policy): Thresholds {
  const gates = configured.gates.map(({ output, threshold, cap }) => ({
    output,
    threshold: setting(policy.auto_publish, output.name) ?? threshold,
    cap: setting(policy.auto_publish_cap, output.name) ?? cap,
  }));
  return { gates, gateUses: configured.gateUses, floor: policy.floor ?? configured.floor };
}
