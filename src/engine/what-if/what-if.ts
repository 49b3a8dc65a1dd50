import { Refusal } from '../../refusal.ts';
import type { Judged } from '../judgment.ts';
import { CAVEAT } from '../report/report.ts';
import type { Message } from '../schemas/figures.ts';
import type { Question, Sweep, WhatIf, WhatIfRow } from '../schemas/what-if.ts';
import type { Setup } from '../setup.ts';
import { outages } from '../variance.ts';
import { quote } from '../words.ts';
import { certify, choose, pValueOf } from './certify.ts';
import { checkGate, gateWarnings } from './check-gate.ts';
import { AS_RUN, checkPolicies, conditionWarnings } from './check-policies.ts';
import { outputsOf } from './condition.ts';
import { type Recorded, recordedRun, scorePolicy } from './score-policy.ts';
import { scoreSweep } from './score-sweep.ts';
import { sweepSteps } from './sweep.ts';
import { requireAffordablePolicies, requireAffordableSweep } from './work.ts';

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
  if (policies) requireAffordablePolicies(judgments, policies);
  if (policies) checkPolicies(setup, judgments, policies);
  const recorded = recordedRun(setup, judgments);
  const asRun = scorePolicy(recorded, { name: AS_RUN });
  const table = policies
    ? sideBySide(
        policies.map((policy) => scorePolicy(recorded, policy)),
        asRun,
        target,
      )
    : swept(sweepRows(recorded, sweep!), asRun, target);
  const gateCheck = table.rows.every((row) => row.exact) ? null : checkGate(setup, judgments);
  return {
    run,
    ...table,
    target: target ?? null,
    gate_check: gateCheck,
    notes: TUNING_NOTES,
    warnings: [
      ...outages([{ name: run, headline: asRun.headline }]),
      ...(policies ? [...conditionWarnings(setup, judgments, policies), ...movesNothing(table.rows)] : []),
      ...gateWarnings(gateCheck, judgments),
    ],
  };
}

function sweepRows(run: Recorded, sweep: Sweep): WhatIfRow[] {
  const { setup, judgments } = run;
  const steps = sweepSteps(setup, sweep);
  requireAffordableSweep(judgments, steps.length, sweep.gate === undefined);
  return scoreSweep(
    run,
    steps,
    sweep.gate === undefined ? setup.thresholds.floorOutputs : outputsOf(setup, sweep.gate),
  );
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

function movesNothing(rows: readonly WhatIfRow[]): Message[] {
  return rows
    .filter((row) => row.held + row.released === 0)
    .map((row) => ({ code: 'policy_moves_nothing', message: `Policy ${quote(row.name)} changes no record's route.` }));
}
