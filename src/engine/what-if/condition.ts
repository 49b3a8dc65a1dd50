import type { Evidence } from '../evidence.ts';
import { anyFlag, lowerIfFlag } from '../flags.ts';
import { numberIn, type Stated, withDecimalPoint } from '../records.ts';
import { asText, firstName, type Output, type Rules } from '../rules.ts';
import type { Condition } from '../schemas/what-if.ts';
import { outputIn, textsIn } from './field-texts.ts';

type Wanted = readonly (string | number | boolean)[];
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

export function wantedBy({ equals, in: among = [] }: Condition): Wanted {
  return equals === undefined ? among : [equals];
}

export function isRange({ below, at_least: least }: Condition): boolean {
  return below !== undefined || least !== undefined;
}

/** A test of one text in a field. What is wanted is spelled as the field was, or it could never match. */
export function textTest(rules: Rules, field: string, condition: Condition): (text: string) => boolean {
  const { below, at_least: least } = condition;
  if (below !== undefined) return (text) => Number(pointed(rules, text)) < below;
  if (least !== undefined) return (text) => Number(pointed(rules, text)) >= least;
  const wanted = wantedBy(condition);
  const output = outputIn(rules, field);
  const asKept = (text: string): string => lowerIfFlag(pointed(rules, text));
  const names = wanted.map(asText).map((text) => asKept(output ? firstName(output, text) : text));
  const isWanted = isAmong([...wanted, ...names]);
  const flags = new Set<unknown>(wanted.filter((one) => typeof one === 'boolean'));
  return (text) => isWanted(asKept(text)) || (flags.size > 0 && flags.has(anyFlag(text)));
}

export function hasDecimalComma({ config }: Rules): boolean {
  return config.input?.predictions?.decimal === ',';
}

/** Intake gives most fields a decimal point, but not a group's labels, and never a condition's. */
export function pointed(rules: Rules, text: string): string {
  return hasDecimalComma(rules) ? withDecimalPoint(text) : text;
}

/**
 * Numbers compare as numbers, and true and false in any case, since a spreadsheet sends both as text. Intake keeps a
 * mark as it came when this accepts it, so accepting more here would change stored content.
 */
export function isAmong(wanted: Wanted): (text: string) => boolean {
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
  const meets = textTest(rules, field, condition);
  return (evidence) => textsIn(rules, evidence, field).some(meets);
}
