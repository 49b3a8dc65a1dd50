import { Refusal } from '../../refusal.ts';
import type { Judged } from '../judgment.ts';
import { CAVEAT } from '../report/report.ts';
import type { Message } from '../schemas/figures.ts';
import type { Policy, Question, Sweep, WhatIf, WhatIfRow } from '../schemas/what-if.ts';
import type { Setup } from '../setup.ts';
import { outages } from '../variance.ts';
import { quote } from '../words.ts';
import { bestCertified, certify, pValueOf } from './certify.ts';
import { checkGate, gateWarnings } from './check-gate.ts';
import { AS_RUN, checkPolicies, conditionWarnings } from './check-policies.ts';
import { outputsOf } from './condition.ts';
import { type RecordedRun, recordedRun, scorePolicy } from './score-policy.ts';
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
type AskedRun = RecordedRun & { keyConflicts: readonly Message[] };

/** Scores other routing policies on a recorded run, with the report's own judgment. */
export function whatIf(
  setup: Setup,
  run: string,
  judgments: readonly Judged[],
  { policies, sweep, target }: Question,
  keyConflicts: readonly Message[] = [],
): WhatIf {
  if (!policies === !sweep) throw new Refusal(422, 'bad_policy', 'Send either "policies" or "sweep".');
  if (policies) requireAffordablePolicies(judgments, policies);
  if (policies) checkPolicies(setup, judgments, policies);
  const recorded = { ...recordedRun(setup, judgments), keyConflicts };
  const asRun = scorePolicy(recorded, { name: AS_RUN });
  const table = policies ? policyTable(recorded, policies, asRun, target) : sweepTable(recorded, sweep!, asRun, target);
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

/** Keeping the run as it was is one of the choices, so its row can be certified too. */
function policyTable(run: AskedRun, policies: Policy[], asRun: WhatIfRow, target: number | undefined): Table {
  const scored = [asRun, ...policies.map((policy) => scorePolicy(run, policy))];
  const all = target === undefined ? scored : certify(scored, target, run.keyConflicts);
  return { as_run: all[0]!, rows: all.slice(1), chosen: bestCertified(all) };
}

/** A sweep chooses among its own steps, so the run as it was gets only a p-value. */
function sweepTable(run: AskedRun, sweep: Sweep, asRun: WhatIfRow, target: number | undefined): Table {
  const { setup, judgments } = run;
  const steps = sweepSteps(setup, sweep);
  requireAffordableSweep(judgments, steps.length, sweep.gate === undefined);
  const outputs = sweep.gate === undefined ? setup.thresholds.floorOutputs : outputsOf(setup, sweep.gate);
  const scored = scoreSweep(run, steps, outputs);
  if (target === undefined) return { as_run: asRun, rows: scored, chosen: null };
  const rows = certify(scored, target, run.keyConflicts);
  return { as_run: { ...asRun, p_value: pValueOf(asRun, target) }, rows, chosen: bestCertified(rows) };
}

function movesNothing(rows: readonly WhatIfRow[]): Message[] {
  return rows
    .filter((row) => row.held + row.released === 0)
    .map((row) => ({ code: 'policy_moves_nothing', message: `Policy ${quote(row.name)} changes no record's route.` }));
}
