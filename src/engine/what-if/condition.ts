import type { Evidence } from '../evidence.ts';
import { labelsIn, NONE, numberIn, type RunRecord, type Stated } from '../records.ts';
import { asText, firstName, type Output, type Rules } from '../rules.ts';
import type { Condition } from '../schemas/what-if.ts';

type Test = (evidence: Evidence) => boolean;

export const ANY_OUTPUT = '*';

/** A test of what the workflow knew about a record. All of a condition's clauses must hold. */
export function compileCondition(rules: Rules, condition: Condition): Test {
  const tests = (condition.all ?? []).map((part) => compileCondition(rules, part));
  if (condition.output !== undefined) tests.push(valueTest(rules, condition));
  if (condition.field !== undefined) tests.push(fieldTest(rules, condition.field, condition));
  return (evidence) => tests.every((test) => test(evidence));
}

export function outputsOf(rules: Rules, name: string | undefined): Output[] {
  return rules.outputs.filter((output) => name === ANY_OUTPUT || name === output.name);
}

export function valuesOf({ value, values = [] }: Condition): string[] {
  return (value === undefined ? values : [value, ...values]).map(asText);
}

/** Some fields are stored apart from the others: the id, the route, the failed-call flag and each label's own. */
export function textsIn(rules: Rules, record: RunRecord, field: string): readonly string[] {
  if (field === rules.routeField) return [record.route];
  if (field === rules.idField) return [record.id];
  if (field === 'scored') return [String(!record.failed)];
  if (field === rules.failedField) return [String(record.failed)];
  for (const output of rules.outputs) {
    if (output.type === 'set') continue;
    const [stated] = record.values[output.index]!;
    if (field === output.field) return stated ? [stated.value] : NONE;
    if (field === output.declineField) return [String(stated?.declined ?? false)];
    if (field === output.confidenceField)
      return typeof stated?.confidence === 'number' ? [String(stated.confidence)] : NONE;
  }
  return labelsIn(record, field);
}

/** Numbers compare as numbers, and true and false in any case, since a spreadsheet sends both as text. */
export function isAmong(wanted: readonly (string | number | boolean)[]): (text: string) => boolean {
  const numbers = new Set<unknown>(wanted);
  const flags = new Set(wanted.filter((one) => typeof one === 'boolean').map(String));
  const texts = new Set(wanted.map(asText));
  return (text) => texts.has(text) || numbers.has(numberIn(text)) || flags.has(text.toLowerCase());
}

function valueTest(rules: Rules, condition: Condition): Test {
  const { applied, confidence_at_least: least, confidence_below: limit } = condition;
  const tests = outputsOf(rules, condition.output).map((output): Test => {
    const wanted = new Set(valuesOf(condition).map((value) => firstName(output, value)));
    const meets = (stated: Stated): boolean =>
      (wanted.size === 0 || wanted.has(stated.value)) &&
      (applied === undefined || stated.applied === applied) &&
      (least === undefined || (stated.confidence !== null && stated.confidence >= least)) &&
      (limit === undefined || (stated.confidence !== null && stated.confidence < limit));
    return ({ values }) => values[output.index]!.some(meets);
  });
  return (evidence) => tests.some((test) => test(evidence));
}

function fieldTest(rules: Rules, field: string, condition: Condition): Test {
  const meets = textTest(condition);
  return ({ record }) => textsIn(rules, record, field).some(meets);
}

function textTest({ equals, in: among, below, at_least: least }: Condition): (text: string) => boolean {
  if (below !== undefined) return (text) => Number(text) < below;
  if (least !== undefined) return (text) => Number(text) >= least;
  return isAmong(among ?? [equals!]);
}
