import type { Code } from '../../catalogue/catalogue.ts';
import { isTrueOrFalse } from '../../spelling/flags.ts';
import { numberIn } from '../../spelling/numbers.ts';
import { asText } from '../../spelling/text.ts';
import { gradedFields, keyFields, namedFields } from '../reading.ts';
import type { RecordValues } from '../records.ts';
import type { Message } from '../schemas/figures.ts';
import type { Condition } from '../schemas/what-if.ts';
import type { Setup } from '../setup.ts';
import { didYouMean, listSome, quote } from '../words.ts';
import { hasDecimalComma, isRange, textTest, wantedBy, withPointIfComma } from './condition.ts';
import { isFlagField, textsIn } from './field-texts.ts';

// These checks find conditions on a field that would pass over records which they were meant to hold.

export type PolicyProblem = [code: Code, message: string];

/** Under a decimal comma, the cells 12.000 and 12,000 are both stored as 12.000, which could then mean either. */
const THOUSANDS_OR_DECIMALS = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;
/** This matches amounts such as `$1,250`, `EUR 12` and `3 kg`, but not names such as `v1` and `ERR-404`. */
const AMOUNT = /^(\p{Lu}{3} )?\P{L}+( \p{L}+)?$/u;

export function fieldProblem(
  setup: Setup,
  run: readonly RecordValues[],
  condition: Condition,
): PolicyProblem | undefined {
  const { field } = condition;
  if (field === undefined) return undefined;
  return (
    nameProblem(setup, run, field) ??
    flagProblem(setup, field, condition) ??
    numberProblem(setup, run, field, condition)
  );
}

export function fieldWarnings(setup: Setup, run: readonly RecordValues[], condition: Condition): Message[] {
  const { field } = condition;
  if (field === undefined || isFlagField(setup, field)) return [];
  if (isRange(condition)) {
    const blank = idsOf(run.filter((one) => textsIn(setup, one, field).length === 0));
    const message = `${field} is blank in ${blank}, or held a list or a long text, which is not kept. No limit on it holds there.`;
    return blank ? [{ code: 'number_missing', message }] : [];
  }
  const meets = textTest(setup, field, condition);
  if (run.some((one) => textsIn(setup, one, field).some(meets))) return [];
  const wanted = listSome(wantedBy(condition).map(asText).map(quote));
  const message = `No record has ${wanted} in ${field}, so that clause never holds. Check its spelling.`;
  return [{ code: 'value_never_stated', message }];
}

function nameProblem(setup: Setup, run: readonly RecordValues[], field: string): PolicyProblem | undefined {
  const set = setup.outputs.find(
    (output) => output.holds === 'list' && [output.field, output.rejectedField].includes(field),
  );
  if (set && !namedFields(setup).includes(field))
    return ['unknown_field', `${field} holds a set's values. Test an output with "output".`];
  const isOwn = [...setup.idFields.run, ...gradedFields(setup), ...namedFields(setup)].includes(field);
  if (!isOwn && keyFields(setup).some((keyField) => `${field}.`.startsWith(`${keyField}.`))) {
    const message = `the config reads ${field} as part of the key, and a run never keeps such a field. If it is no answer, and the workflow knew it, send it in the run under another name too, and test that.`;
    return ['policy_reads_key', message];
  }
  if (run.some((one) => textsIn(setup, one, field).length > 0)) return undefined;
  const kept = [
    ...new Set(run.flatMap(({ record }) => Object.keys(record.fields))),
    ...(setup.routeField ? [setup.routeField] : []),
  ];
  const others = kept.length > 0 ? `The fields are ${listSome(kept)}.` : 'The run kept nothing but its outputs.';
  return ['unknown_field', `no record has the field ${quote(field)}.${didYouMean(field, kept)} ${others}`];
}

function flagProblem(setup: Setup, field: string, condition: Condition): PolicyProblem | undefined {
  const wantsFlags = !isRange(condition) && wantedBy(condition).map(asText).every(isTrueOrFalse);
  if (!isFlagField(setup, field) || wantsFlags) return undefined;
  return [
    'field_is_a_flag',
    `${field} is kept only as true or false. Use "equals": true or "equals": false or, to test what it held, send that in the run under another name too.`,
  ];
}

function numberProblem(
  setup: Setup,
  run: readonly RecordValues[],
  field: string,
  condition: Condition,
): PolicyProblem | undefined {
  const matters = comparedAsNumber(condition);
  if (!matters) return undefined;
  const idsWith = (isOdd: (text: string) => boolean): string =>
    idsOf(run.filter((one) => textsIn(setup, one, field).some((text) => isOdd(text) && matters(text))));
  const meets = textTest(setup, field, condition);
  const unread = idsWith((text) => numberIn(withPointIfComma(setup, text)) === undefined && !meets(text));
  if (unread)
    return [
      'field_not_a_number',
      `${field} is not a number in ${unread}. Send numbers with no unit or thousands mark, or test its text, in quotes, with equals or in.`,
    ];
  const ambiguous = hasDecimalComma(setup) && idsWith((text) => THOUSANDS_OR_DECIMALS.test(text));
  if (!ambiguous) return undefined;
  return [
    'ambiguous_number',
    `${field} could be in thousands or have three decimals in ${ambiguous}, as 12.000 and 12,000 are kept alike under a decimal comma. Send it with no thousands mark, and with more or fewer decimals than three.`,
  ];
}

/**
 * Gives a test for the texts that a condition means to compare as numbers. For `below` and `at_least` that is all of
 * them. For `equals: 1250` it is only an amount with the same digits, such as $1,250.00.
 */
function comparedAsNumber(condition: Condition): ((text: string) => boolean) | undefined {
  if (isRange(condition)) return () => true;
  const digits = new Set(wantedBy(condition).flatMap((one) => (typeof one === 'number' ? digitsOf(String(one)) : [])));
  return digits.size === 0 ? undefined : (text) => AMOUNT.test(text) && digits.has(digitsOf(text));
}

/** Zeros at either end are dropped, so that 1250 and $1,250.00 both give 125. */
function digitsOf(text: string): string {
  const digits = text.replace(/\D/g, '');
  return /[1-9](\d*[1-9])?/.exec(digits)?.[0] ?? digits.slice(0, 1);
}

function idsOf(some: readonly RecordValues[]): string {
  return listSome(some.map(({ record }) => record.id));
}
