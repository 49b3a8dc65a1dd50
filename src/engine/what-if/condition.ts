import type { Evidence } from '../evidence.ts';
import { labelsIn, numberIn, type RunRecord, type Stated } from '../records.ts';
import { asText, firstName, type Output, type Rules } from '../rules.ts';
import type { Condition } from '../schemas/what-if.ts';

export type Test = (evidence: Evidence) => boolean;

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

/** A record's id and route are fields too, though they are stored apart from the others. */
export function textsIn(rules: Rules, record: RunRecord, field: string): readonly string[] {
  if (field === rules.routeField) return [record.route];
  return field === rules.idField ? [record.id] : labelsIn(record, field);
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
