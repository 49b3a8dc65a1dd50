import { anyFlag, lowerIfFlag } from '../../spelling/flags.ts';
import { isAmong } from '../../spelling/marks.ts';
import { withDecimalPoint } from '../../spelling/numbers.ts';
import { asText } from '../../spelling/text.ts';
import { meaningOf } from '../outputs/types.ts';
import type { RecordValues, Stated } from '../records.ts';
import type { Condition } from '../schemas/what-if.ts';
import { firstName, type Output, type Setup } from '../setup.ts';
import { outputIn, textsIn } from './field-texts.ts';

type Wanted = readonly (string | number | boolean)[];
type Test = (one: RecordValues) => boolean;

export const ANY_OUTPUT = '*';

/** A condition tests only what the workflow knew about a record, and all of its clauses must hold. */
export function compileCondition(setup: Setup, condition: Condition): Test {
  const tests = (condition.all ?? []).map((part) => compileCondition(setup, part));
  if (condition.output !== undefined) tests.push(valueTest(setup, condition));
  if (condition.field !== undefined) tests.push(fieldTest(setup, condition.field, condition));
  return (one) => tests.every((test) => test(one));
}

export function outputsOf(setup: Setup, name: string | undefined): Output[] {
  return setup.outputs.filter((output) => name === ANY_OUTPUT || name === output.name);
}

export function valuesOf({ value, values = [] }: Condition): string[] {
  return (value === undefined ? values : [value, ...values]).map(asText);
}

/** A condition may name a value by any of its equivalents or spellings. */
export function wantedMeaning(output: Output, value: string): string {
  return meaningOf(output, firstName(output, value), 'run');
}

export function wantedBy({ equals, in: among = [] }: Condition): Wanted {
  return equals === undefined ? among : [equals];
}

export function isRange({ below, at_least: least }: Condition): boolean {
  return below !== undefined || least !== undefined;
}

/** A condition's values are put in the spelling that the field was stored in, or they could never match. */
export function textTest(setup: Setup, field: string, condition: Condition): (text: string) => boolean {
  const { below, at_least: least } = condition;
  if (below !== undefined) return (text) => Number(withPointIfComma(setup, text)) < below;
  if (least !== undefined) return (text) => Number(withPointIfComma(setup, text)) >= least;
  const wanted = wantedBy(condition);
  const output = outputIn(setup, field);
  const asKept = (text: string): string => lowerIfFlag(withPointIfComma(setup, text));
  const names = wanted.map(asText).map((text) => asKept(output ? wantedMeaning(output, text) : text));
  const isWanted = isAmong([...wanted, ...names]);
  const flags = new Set<unknown>(wanted.filter((one) => typeof one === 'boolean'));
  return (text) => isWanted(asKept(text)) || (flags.size > 0 && flags.has(anyFlag(text)));
}

export function hasDecimalComma({ config }: Setup): boolean {
  return config.input?.predictions?.decimal === ',';
}

/**
 * Under a decimal comma, intake stores most fields with a point. A group's labels and a condition's values still need
 * one.
 */
export function withPointIfComma(setup: Setup, text: string): string {
  return hasDecimalComma(setup) ? withDecimalPoint(text) : text;
}

function valueTest(setup: Setup, condition: Condition): Test {
  const { applied, confidence_at_least: least, confidence_below: limit } = condition;
  const tests = outputsOf(setup, condition.output).map((output): Test => {
    const wanted = new Set(valuesOf(condition).map((value) => wantedMeaning(output, value)));
    const meets = (stated: Stated): boolean =>
      (wanted.size === 0 || wanted.has(meaningOf(output, stated.value, 'run'))) &&
      (applied === undefined || stated.applied === applied) &&
      (least === undefined || (stated.confidence !== null && stated.confidence >= least)) &&
      (limit === undefined || (stated.confidence !== null && stated.confidence < limit));
    return ({ values }) => values[output.index]!.some(meets);
  });
  return (one) => tests.some((test) => test(one));
}

function fieldTest(setup: Setup, field: string, condition: Condition): Test {
  const meets = textTest(setup, field, condition);
  return (one) => textsIn(setup, one, field).some(meets);
}
