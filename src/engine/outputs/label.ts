import * as z from 'zod/mini';
import { asText } from '../../spelling/text.ts';
import type { FindingCode } from '../codes.ts';
import { describeSlot } from '../records.ts';
import type { Fault, Quality } from '../schemas/report.ts';
import { field, listOf, value } from '../schemas/settings.ts';
import { type ConfusionCell, cellsOf, confusionOf, DECLINED, shareOf } from './confusion.ts';
import { missingValue, unfilledSlot, wrongValue } from './faults.ts';
import { matchByName } from './matching.ts';
import {
  asOneCell,
  type BadSetting,
  type Compared,
  EVERY_SINGLE_VALUE,
  firstName,
  type IsInKey,
  isInConfig,
  type Output,
  type OutputType,
} from './output.ts';
import { scoresByValue } from './scores.ts';

type Listed = readonly (string | number | boolean)[];

export const LabelSettings = z.strictObject({
  type: z.literal('label'),
  ...EVERY_SINGLE_VALUE,
  labels: z.optional(listOf(value)),
  decline: z.optional(z.partial(z.strictObject({ values: z.array(value), field }))),
});

/** A label is one value from a list. When the config gives no list, the key's values serve as one. */
export const LABEL: OutputType<z.infer<typeof LabelSettings>> = {
  title: 'One label',
  holds: 'one',
  holdsNames: true,
  figures: ['accuracy', 'coverage', 'needless_declines', 'should_have_declined'],
  spellingRemedy: 'Send them as the key spells them, or list both spellings under equivalents.',
  example: ({ allowed }) => [...(allowed ?? ['example'])][0],

  compile: (output, { labels, confidence_field, decline }) => ({
    ...(labels ? withLabels(output, labels) : output),
    confidenceField: confidence_field,
    declineField: decline?.field,
    declines: vocabulary(output, decline?.values ?? []),
    canDecline: decline !== undefined,
  }),

  *badSettings(output, { labels = [], decline }) {
    yield* checkLabels(output, labels);
    if (decline && output.declines.size === 0 && !decline.field)
      yield [`outputs.${output.name}.decline`, 'give the values that mean "no answer", or a field.'];
  },

  cells: asOneCell,
  knows: isInConfig,

  match: (_, values, slots) => matchByName(values, slots),

  faults: (output, record, isInKey) => labelFaults(output, record, isInKey, () => 'SP-WRONG'),

  quality(output, records) {
    const cells = cellsOf(records);
    return { ...labelQuality(records, cells), ...(output.canDecline && declineQuality(cells)) };
  },
};

export function vocabulary(output: Pick<Output, 'equivalents'>, listed: Listed): Set<string> {
  return new Set(listed.map((one) => firstName(output, asText(one))));
}

export function withLabels(output: Output, listed: Listed): Output {
  const labels = [...vocabulary(output, listed)];
  return {
    ...output,
    labels: new Map(labels.map((label, rank) => [label, rank])),
    allowed: new Set(labels.filter((label) => output.allowed?.has(label) ?? true)),
  };
}

export function* checkLabels({ name }: Output, listed: Listed): Iterable<BadSetting> {
  const labels = new Set(listed.map(asText));
  if (labels.size < listed.length) yield [`outputs.${name}.labels`, 'a label is listed twice.'];
  if (labels.has('')) yield [`outputs.${name}.labels`, 'a label is blank.'];
}

/** A record on which the key declines has no slot. `codeFor` says how bad it is to give one label for another. */
export function labelFaults(
  output: Output,
  { values, slots, missing }: Compared,
  isInKey: IsInKey,
  codeFor: (given: string, expected: string) => FindingCode,
): Fault[] {
  const [stated] = values;
  const expected = slots[0] === undefined ? null : describeSlot(slots[0]);
  if (stated?.applied) {
    if (expected !== null && missing.length === 0) return [];
    const code = expected === null ? 'SP-SHOULD-DECLINE' : codeFor(stated.value, expected);
    const isLabel = output.allowed?.has(stated.value) ?? isInKey(output, stated.value);
    return [wrongValue(output, stated, isLabel ? [code] : ['SP-INVALID', code], expected)];
  }
  if (expected === null) return stated ? [] : [missingValue(output, DECLINED, 'SP-MISSING')];
  return [stated?.declined ? missingValue(output, expected, 'SP-DECLINED') : unfilledSlot(output, expected, values)];
}

export function labelQuality(records: readonly Compared[], cells: readonly ConfusionCell[]): Omit<Quality, 'type'> {
  return {
    ...scoresByValue(records),
    accuracy: shareOf(cells.filter(isAnswered), (cell) => cell.given === cell.expected),
    confusion: confusionOf(cells),
  };
}

function declineQuality(cells: readonly ConfusionCell[]): Partial<Quality> {
  const declined = cells.filter((cell) => !isAnswered(cell));
  return {
    coverage: shareOf(cells, isAnswered),
    needless_declines: shareOf(declined, (cell) => cell.expected !== DECLINED),
    should_have_declined: shareOf(cells.filter(isAnswered), (cell) => cell.expected === DECLINED),
  };
}

function isAnswered(cell: ConfusionCell): boolean {
  return cell.given !== DECLINED;
}
