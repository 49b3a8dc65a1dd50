import { Refusal } from '../../refusal.ts';
import type { Judged } from '../judgment.ts';
import { CAVEAT } from '../report/report.ts';
import type { Message } from '../schemas/figures.ts';
import type { Question, WhatIf, WhatIfRow } from '../schemas/what-if.ts';
import type { Setup } from '../setup.ts';
import { outages } from '../variance.ts';
import { plural, quote } from '../words.ts';
import { certify, choose, pValueOf } from './certify.ts';
import { AS_RUN, checkPolicies, doubtConditions } from './check-policies.ts';
import { findMovable, reachedGate } from './reroute.ts';
import { policyScorer } from './score-policy.ts';
import { sweepSteps } from './sweep.ts';

export const TUNING_NOTES: Message[] = [
  {
    code: 'confirm_with_fresh_run',
    message: 'A policy tuned on these records counts only once a fresh run confirms it.',
  },
  { code: 'range_covers_chance', message: CAVEAT },
];

type Table = Pick<WhatIf, 'as_run' | 'rows' | 'chosen'>;

/** Scores other routing policies on a recorded run, with the report's own judgment. */
export function whatIf(
  setup: Setup,
  run: string,
  judgments: readonly Judged[],
  { policies, sweep, target }: Question,
): WhatIf {
  if (!policies === !sweep) throw new Refusal(422, 'bad_policy', 'Send either "policies" or "sweep".');
  if (policies) checkPolicies(setup, judgments, policies);
  const score = policyScorer(setup, judgments);
  const asRun = score({ name: AS_RUN });
  const table = policies
    ? sideBySide(policies.map(score), asRun, target)
    : swept(
        sweepSteps(setup, sweep!).map(({ threshold, policy }) => ({ ...score(policy), threshold })),
        asRun,
        target,
      );
  const gateCheck = table.rows.every((row) => row.exact) ? null : checkGate(setup, judgments);
  return {
    run,
    ...table,
    target: target ?? null,
    gate_check: gateCheck,
    notes: TUNING_NOTES,
    warnings: [
      ...outages([{ name: run, headline: asRun.headline }]),
      ...(policies ? [...doubtConditions(setup, judgments, policies), ...movesNothing(table.rows)] : []),
      ...doubtGate(gateCheck, judgments),
    ],
  };
}

function sideBySide(rows: WhatIfRow[], asRun: WhatIfRow, target: number | undefined): Table {
  const scored = [asRun, ...rows];
  const all = target === undefined ? scored : certify(scored, target);
  return { as_run: all[0]!, rows: all.slice(1), chosen: choose(all) };
}

function swept(scored: WhatIfRow[], asRun: WhatIfRow, target: number | undefined): Table {
  if (target === undefined) return { as_run: asRun, rows: scored, chosen: null };
  const rows = certify(scored, target);
  return { as_run: { ...asRun, p_value: pValueOf(asRun, target) }, rows, chosen: choose(rows) };
}

function checkGate(setup: Setup, judgments: readonly Judged[]): WhatIf['gate_check'] {
  if (setup.thresholds.gates.length === 0) return null;
  const movable = findMovable(setup, judgments);
  const decided = judgments.filter((_, i) => movable[i]);
  const reproduced = decided.filter(({ went, gate }) => gate === (went === 'auto' ? 'pass' : 'fail'));
  return { movable: decided.length, reproduced: reproduced.length };
}

function doubtGate(check: WhatIf['gate_check'], judgments: readonly Judged[]): Message[] {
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

function movesNothing(rows: readonly WhatIfRow[]): Message[] {
  return rows
    .filter((row) => row.held + row.released === 0)
    .map((row) => ({ code: 'policy_moves_nothing', message: `Policy ${quote(row.name)} changes no record's route.` }));
}
