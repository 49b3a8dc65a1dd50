import { LIMITS } from '../../limits.ts';
import { Problems } from '../../refusal.ts';
import type { Judged } from '../judgment.ts';
import { gradedFields, keyFields, namedFields } from '../reading.ts';
import { numberIn, type Run } from '../records.ts';
import { firstName, outputNamed, type Rules } from '../rules.ts';
import type { Message } from '../schemas/figures.ts';
import type { Condition, Policy } from '../schemas/what-if.ts';
import { didYouMean, listSome, quote } from '../words.ts';
import { ANY_OUTPUT, outputsOf, textsIn, valuesOf } from './condition.ts';
import { gatesMovedBy } from './reroute.ts';

const VALUE_CLAUSES = ['value', 'values', 'applied', 'confidence_at_least', 'confidence_below'] as const;
const FIELD_CLAUSES = ['equals', 'in', 'below', 'at_least'] as const;

/** The name of the row that every table starts with. */
export const AS_RUN = 'As run';

type Objection = [code: string, message: string];

/** Refuses policies that are misspelt or read the key, since a rule that never matches would look harmless. */
export function checkPolicies(rules: Rules, judgments: readonly Judged[], policies: readonly Policy[]): void {
  const problems = new Problems();
  const records = judgments.map(({ evidence }) => evidence.record);
  const names = new Set([AS_RUN]);
  for (const policy of policies) {
    for (const objection of objectToPolicy(rules, records, policy, names))
      if (objection) problems.add({ code: objection[0], message: `Policy ${quote(policy.name)}: ${objection[1]}` });
    names.add(policy.name);
  }
  problems.refuseIfAny(422, 'The what-if was refused.');
}

export function objectToGate(rules: Rules, name: string): Objection | undefined {
  if (!outputNamed(rules, name)) return unknownOutput(rules, name);
  if (rules.thresholds.gates.some((gate) => gate.output.name === name)) return undefined;
  return [
    'no_gate',
    `${name} has no gate to move. Give its present threshold under thresholds.auto_publish in the config.`,
  ];
}

export function valuesNeverStated(rules: Rules, judgments: readonly Judged[], policies: readonly Policy[]): Message[] {
  const conditions = policies.flatMap(conditionsIn).filter((condition) => valuesOf(condition).length > 0);
  // A pass over every value is spared when no condition names one.
  if (conditions.length === 0) return [];
  const stated = rules.outputs.map(
    ({ index }) => new Set(judgments.flatMap(({ evidence }) => evidence.values[index]!.map(({ value }) => value))),
  );
  const messages = conditions.flatMap((condition) => {
    const outputs = outputsOf(rules, condition.output);
    return valuesOf(condition)
      .filter((value) => !outputs.some((output) => stated[output.index]!.has(firstName(output, value))))
      .map(
        (value) =>
          `No record states ${quote(value)} for ${condition.output}, so that clause never holds. Check its spelling.`,
      );
  });
  return [...new Set(messages)].map((message) => ({ code: 'value_never_stated', message }));
}

function* objectToPolicy(
  rules: Rules,
  records: Run,
  policy: Policy,
  taken: Set<string>,
): Iterable<Objection | undefined> {
  if (taken.has(policy.name)) yield ['bad_policy', 'another row has this name. Give each its own.'];
  for (const name of gatesMovedBy(policy)) yield objectToGate(rules, name);
  const conditions = conditionsIn(policy);
  if (conditions.length > LIMITS.conditions)
    yield ['too_many_conditions', `a policy takes at most ${LIMITS.conditions} conditions.`];
  else
    for (const part of conditions)
      yield objectToShape(part) ?? objectToOutput(rules, part.output) ?? objectToField(rules, records, part);
}

function conditionsIn(policy: Policy): Condition[] {
  const withParts = (condition: Condition): Condition[] => [condition, ...(condition.all ?? []).flatMap(withParts)];
  return (policy.hold_if ?? []).flatMap(withParts);
}

function objectToShape(condition: Condition): Objection | undefined {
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

function objectToOutput(rules: Rules, name: string | undefined): Objection | undefined {
  return name === undefined || name === ANY_OUTPUT || outputNamed(rules, name) ? undefined : unknownOutput(rules, name);
}

function unknownOutput(rules: Rules, name: string): Objection {
  const names = rules.outputs.map((output) => output.name);
  return [
    'unknown_output',
    `there is no output ${quote(name)}.${didYouMean(name, names)} The outputs are ${listSome(names)}.`,
  ];
}

function objectToField(rules: Rules, records: Run, condition: Condition): Objection | undefined {
  const { field, below, at_least: least } = condition;
  if (field === undefined) return undefined;
  const set = rules.outputs.find(
    (output) => output.type === 'set' && [output.field, output.rejectedField].includes(field),
  );
  if (set && !namedFields(rules).includes(field))
    return ['unknown_field', `${field} holds a set's values. Test an output with "output".`];
  const isOwn = [rules.idField, ...gradedFields(rules), ...namedFields(rules)].includes(field);
  if (!isOwn && keyFields(rules).some((keyField) => `${field}.`.startsWith(`${keyField}.`)))
    return ['policy_reads_key', `${field} is part of the answer key. A policy can use only what the workflow knew.`];
  if (records.every((record) => textsIn(rules, record, field).length === 0)) {
    const kept = [...new Set(records.flatMap((record) => Object.keys(record.fields))), rules.routeField];
    return [
      'unknown_field',
      `no record has the field ${quote(field)}.${didYouMean(field, kept)} The fields are ${listSome(kept)}.`,
    ];
  }
  if (below === undefined && least === undefined) return undefined;
  const odd = records.filter((record) => textsIn(rules, record, field).some((text) => numberIn(text) === undefined));
  if (odd.length === 0) return undefined;
  return [
    'field_not_a_number',
    `${field} is not a number in ${listSome(odd.map(({ id }) => id))}. Use equals or in, or send numbers.`,
  ];
}
