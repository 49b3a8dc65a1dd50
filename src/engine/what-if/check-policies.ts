import { LIMITS } from '../../limits.ts';
import { Problems } from '../../refusal.ts';
import type { Output } from '../outputs/output.ts';
import { meaningOf } from '../outputs/types.ts';
import type { RecordValues } from '../records.ts';
import type { Message } from '../schemas/figures.ts';
import type { Condition, Policy } from '../schemas/what-if.ts';
import { outputNamed, type Setup } from '../setup.ts';
import { listSome, noSuchOutput, quote, withoutRepeats } from '../words.ts';
import { fieldProblem, fieldWarnings, type PolicyProblem } from './check-fields.ts';
import { ANY_OUTPUT, outputsOf, valuesOf, wantedMeaning } from './condition.ts';
import { gatesMovedBy } from './reroute.ts';

const VALUE_CLAUSES = ['value', 'values', 'applied', 'confidence_at_least', 'confidence_below'] as const;
const FIELD_CLAUSES = ['equals', 'in', 'below', 'at_least'] as const;

/** Every table starts with a row of this name, so no policy may take it. */
export const AS_RUN = 'As run';

/** Refuses policies that are misspelt or read the key, since a rule that never matches would look harmless. */
export function checkPolicies(setup: Setup, run: readonly RecordValues[], policies: readonly Policy[]): void {
  const problems = new Problems();
  const names = new Set([AS_RUN]);
  for (const policy of policies) {
    const found = [...problemsIn(setup, run, policy, names)].filter((problem) => problem !== undefined);
    for (const [code, message] of found) problems.add({ code, message: `Policy ${quote(policy.name)}: ${message}` });
    names.add(policy.name);
  }
  problems.refuseIfAny(422, 'The what-if was refused.');
}

export function gateProblem(setup: Setup, name: string): PolicyProblem | undefined {
  if (!outputNamed(setup, name)) return unknownOutput(setup, name);
  if (setup.thresholds.gates.some((gate) => gate.output.name === name)) return undefined;
  const remedy = 'Give its present threshold under thresholds.auto_publish in the config.';
  return ['no_gate', `${name} has no gate to move. ${remedy}`];
}

/** Warns of clauses that are sound, and yet hold for fewer records than their author may think. */
export function conditionWarnings(setup: Setup, run: readonly RecordValues[], policies: readonly Policy[]): Message[] {
  const conditions = policies.flatMap(conditionsIn);
  const onValues = conditions.filter((condition) => valuesOf(condition).length > 0);
  const onFields = conditions.flatMap((condition) => fieldWarnings(setup, run, condition));
  return withoutRepeats([...valuesNeverStated(setup, run, onValues), ...onFields]);
}

function valuesNeverStated(setup: Setup, run: readonly RecordValues[], conditions: readonly Condition[]): Message[] {
  if (conditions.length === 0) return [];
  const stated = setup.outputs.map(
    (output) =>
      new Set(run.flatMap(({ values }) => values[output.index]!.map(({ value }) => meaningOf(output, value, 'run')))),
  );
  return conditions.flatMap((condition) =>
    valuesOf(condition).flatMap((value): Message[] => {
      const isStated = (output: Output): boolean => stated[output.index]!.has(wantedMeaning(output, value));
      const message = `No record states ${quote(value)} for ${condition.output}, so that clause never holds. Check its spelling.`;
      return outputsOf(setup, condition.output).some(isStated) ? [] : [{ code: 'value_never_stated', message }];
    }),
  );
}

function* problemsIn(
  setup: Setup,
  run: readonly RecordValues[],
  policy: Policy,
  taken: Set<string>,
): Iterable<PolicyProblem | undefined> {
  if (taken.has(policy.name)) yield ['bad_policy', 'another row has this name. Give each its own.'];
  for (const name of gatesMovedBy(policy)) yield gateProblem(setup, name);
  const conditions = conditionsIn(policy);
  if (conditions.length > LIMITS.conditions)
    yield ['too_many_conditions', `a policy takes at most ${LIMITS.conditions} conditions.`];
  else
    for (const part of conditions)
      yield shapeProblem(part) ?? outputProblem(setup, part.output) ?? fieldProblem(setup, run, part);
}

export function conditionsIn(policy: Pick<Policy, 'hold_if'>): Condition[] {
  const withParts = (condition: Condition): Condition[] => [condition, ...(condition.all ?? []).flatMap(withParts)];
  return (policy.hold_if ?? []).flatMap(withParts);
}

export function shapeProblem(condition: Condition): PolicyProblem | undefined {
  const [valueClause] = VALUE_CLAUSES.filter((clause) => condition[clause] !== undefined);
  const fieldClauses = FIELD_CLAUSES.filter((clause) => condition[clause] !== undefined);
  if (valueClause && condition.output === undefined)
    return ['bad_policy', `${valueClause} needs an output. Name one, or "*" for any.`];
  if (condition.value !== undefined && condition.values) return ['bad_policy', 'give value or values, not both.'];
  if (fieldClauses.length !== (condition.field === undefined ? 0 : 1))
    return ['bad_policy', `a field goes with exactly one of ${FIELD_CLAUSES.join(', ')}.`];
  if (condition.output === undefined && condition.field === undefined && !condition.all)
    return ['bad_policy', 'a condition is empty. Give it an output, a field or all.'];
  return undefined;
}

export function outputProblem(setup: Setup, name: string | undefined): PolicyProblem | undefined {
  return name === undefined || name === ANY_OUTPUT || outputNamed(setup, name) ? undefined : unknownOutput(setup, name);
}

export function unknownOutput(setup: Setup, name: string): PolicyProblem {
  const names = setup.outputs.map((output) => output.name);
  const message = `${noSuchOutput(name, names)} The outputs are ${listSome(names)}.`;
  return ['unknown_output', message];
}
