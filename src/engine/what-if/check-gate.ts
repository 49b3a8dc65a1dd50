import type { Judged } from '../judgment.ts';
import type { Message } from '../schemas/figures.ts';
import type { WhatIf } from '../schemas/what-if.ts';
import type { Setup } from '../setup.ts';
import { plural } from '../words.ts';
import { findMovable, reachedGate } from './reroute.ts';

/** Moving a gate predicts the workflow only if the configured gate explains where its records did go. */
export function checkGate(setup: Setup, judgments: readonly Judged[]): WhatIf['gate_check'] {
  if (setup.thresholds.gates.length === 0 || setup.routesBy === 'gate') return null;
  const movable = findMovable(setup, judgments);
  const decided = judgments.filter((_, i) => movable[i]);
  const reproduced = decided.filter(({ went, gate }) => gate === (went === 'auto' ? 'pass' : 'fail'));
  return { movable: decided.length, reproduced: reproduced.length };
}

export function gateWarnings(check: WhatIf['gate_check'], judgments: readonly Judged[]): Message[] {
  if (!check || (check.movable > 0 && check.reproduced === check.movable)) return [];
  const message =
    check.movable === 0
      ? `No record is movable, so no threshold can change a route. ${whyNoneMoves(judgments)}`
      : `The configured gate explains the route of ${check.reproduced} of the ${plural(check.movable, 'movable record')}. Check the thresholds, and the whatif mark, against the workflow.`;
  return [{ code: 'gate_not_reproduced', message }];
}

function whyNoneMoves(judgments: readonly Judged[]): string {
  return judgments.some(reachedGate)
    ? 'None that the gate could have decided carries the whatif mark. Check the mark against the workflow.'
    : 'Each one had a failed call or was dropped. Try another run.';
}
