import { amountIn } from '../../spelling/amounts.ts';
import { numberIn, shareIn } from '../../spelling/numbers.ts';
import { bareWords } from '../../spelling/words.ts';
import { countOf } from '../headline.ts';
import { isScored, type Judged } from '../judgment.ts';
import type { Output, Side } from '../outputs/output.ts';
import { typeOf } from '../outputs/types.ts';
import { describeSlot, type Stated } from '../records.ts';
import type { Message } from '../schemas/figures.ts';
import type { Setup } from '../setup.ts';
import { plural, quote } from '../words.ts';
import { twoReadings } from './two-readings.ts';

// An export can respell values in too many ways to list. These two rules look at the judged run instead, and catch the
// ways that nobody has listed yet.

const MOST_EXAMPLES = 3;

/** This sets a record's applied values that the key lacks, beside the key's values that it lacks. */
interface Mismatch {
  id: string;
  sent: string[];
  expected: string[];
  /** These sent values appear nowhere in the key or the config. */
  unknown: string[];
}

export function spellingWarnings(setup: Setup, judgments: readonly Judged[]): Message[] {
  const scored = judgments.filter(isScored);
  return setup.outputs.flatMap((output) => {
    const mismatches = scored
      .filter(({ matches }) => matches[output.index]!.wrong.some(isApplied))
      .map((judged) => mismatchIn(output, judged));
    const misspelt = unknownValues(output, scored, mismatches) ?? respeltValues(output, mismatches) ?? [];
    return [misspelt, twoReadings(output, scored)].flat();
  });
}

function unknownValues(output: Output, scored: readonly Judged[], mismatches: Mismatch[]): Message | undefined {
  const strange = mismatches.filter(({ unknown }) => unknown.length > 0);
  if (strange.length === 0) return undefined;
  const unknown = strange.reduce((sum, mismatch) => sum + mismatch.unknown.length, 0);
  const applied = scored.reduce((sum, { values }) => sum + countOf(values[output.index]!, isApplied), 0);
  if (unknown * 2 < applied) return undefined;
  const lead = `Neither the key nor the config has ${unknown} of the ${plural(applied, 'value')} applied for ${output.name}`;
  return { code: 'values_unknown', message: explain(output, lead, strange) };
}

function respeltValues(output: Output, mismatches: Mismatch[]): Message | undefined {
  const respelt = mismatches.filter((mismatch) => isRespelt(mismatch) || hasRespeltRow(output, mismatch));
  if (respelt.length === 0) return undefined;
  const lead = `In ${plural(respelt.length, 'record')}, ${output.name} has the key's words or number, spelled otherwise`;
  return { code: 'values_respelt', message: explain(output, lead, respelt) };
}

function isRespelt({ sent, expected, unknown }: Mismatch): boolean {
  if (expected.length === 0) return false;
  // Values that the key itself tells apart, such as C and C++, are no slip. Nor are the numbers -5 and 5.
  const suspects = unknown.filter((value) => numberIn(value) === undefined);
  return (
    haveInCommon(sent, expected, numbersFor) ||
    haveInCommon(suspects, expected, bareWords) ||
    // One side may hold in a single value what the other holds in several.
    (sent.length !== expected.length && haveInCommon([sent.join(' ')], [expected.join(' ')], bareWords))
  );
}

/** A row is compared cell by cell, since its words taken together would hide two numbers that had changed places. */
function hasRespeltRow(output: Output, { sent, expected }: Mismatch): boolean {
  if (output.fields.length === 0) return false;
  const formsOf = (side: Side) => (row: string) => {
    const cells = typeOf(output)
      .cells(output, row)
      .map(({ text, reader }) => (reader.readsWords ? bareWords(text) : [reader.read(text, side).meaning]));
    return [cells.map((forms) => forms[0]).join('|'), cells.map((forms) => forms.at(-1)).join('|')];
  };
  return haveInCommon(sent.flatMap(formsOf('run')), expected.flatMap(formsOf('key')), (form) => [form]);
}

function haveInCommon(a: string[], b: string[], formsOf: (value: string) => string[]): boolean {
  const forms = new Set(a.flatMap(formsOf));
  return forms.size > 0 && b.flatMap(formsOf).some((form) => forms.has(form));
}

/** Lists every number that a value could stand for, since an export may have changed its marks or its percent sign. */
function numbersFor(value: string): string[] {
  return [amountIn(value, '.'), amountIn(value, ','), shareIn(value)?.toString()].filter((one) => one !== undefined);
}

function mismatchIn(output: Output, { record, matches, isInKey }: Judged): Mismatch {
  const { wrong, missing } = matches[output.index]!;
  const sent = wrong.filter(isApplied).map(({ value }) => value);
  const isKnown = (value: string): boolean => typeOf(output).knows(output, value) || isInKey(output, value);
  return { id: record.id, sent, expected: missing.map(describeSlot), unknown: sent.filter((value) => !isKnown(value)) };
}

function explain(output: Output, lead: string, mismatches: Mismatch[]): string {
  const quoteSome = (values: string[]): string =>
    values.slice(0, MOST_EXAMPLES).map(quote).join(', ') || 'no such value';
  const differing = new Map(mismatches.toReversed().map((mismatch) => [mismatch.sent.join(), mismatch]));
  const examples = mismatches
    .filter((mismatch) => differing.get(mismatch.sent.join()) === mismatch)
    .slice(0, MOST_EXAMPLES)
    .map(({ id, sent, expected }) => `${id} has ${quoteSome(sent)} where the key has ${quoteSome(expected)}`);
  return `${lead}: ${examples.join('; ')}. They count as wrong, though the export may be at fault and not the model. ${typeOf(output).spellingRemedy}`;
}

function isApplied({ applied, value }: Stated): boolean {
  return applied && value !== '';
}
