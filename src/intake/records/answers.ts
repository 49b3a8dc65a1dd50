import { labelNames, sameButForCase } from '../../engine/fit.ts';
import { distinct, NONE, numberIn, type Slot, tidySlots } from '../../engine/records.ts';
import type { Output, Rules } from '../../engine/rules.ts';
import { quote } from '../../engine/words.ts';
import { isRow, own } from '../fields.ts';
import {
  isDoubtful,
  isListed,
  onlyMatch,
  parseJsonCell,
  respellLabel,
  spellsJson,
  splitCell,
  splitConfidence,
} from './cells.ts';
import { type Clerk, isBlank, lowerIfFlag } from './clerk.ts';

// The parts of a key's record. People type these, so a route or label may come in another letter case.

export function readGoldRoute(clerk: Clerk, rules: Rules, raw: unknown): string | null {
  const field = rules.goldField!;
  const route = clerk.text(raw, field);
  if (route === '') clerk.object('missing_answer', field, `${field} is empty. Fill in where this record should go.`);
  if (!route) return null;
  return rules.classes.has(route) ? route : inKnownCase(clerk, route, rules.classes.keys());
}

export function readExpected(clerk: Clerk, output: Output, raw: unknown): readonly Slot[] {
  const { keyField: field, type } = output;
  if (raw === undefined || raw === null || (type !== 'set' && isBlank(raw))) {
    const remedy = type === 'set' ? 'Send [] or a blank cell if there are no values.' : 'Fill in its label.';
    clerk.object('missing_answer', field, `${field} is missing, and an empty answer would be a guess. ${remedy}`);
    return NONE;
  }
  const slots = type === 'set' ? readSet(clerk, output, raw) : [readLabel(clerk, output, raw)];
  if (slots.length === 0 || slots.includes(undefined) || !clerk.admits(slots.length, field)) return NONE;
  const tidy = tidySlots(slots as Slot[]);
  if (tidy.length < slots.length) clerk.notes.add('value_repeated');
  return tidy;
}

/** A record's traps, or its labels in a group. */
export function readLabels(clerk: Clerk, raw: unknown, field: string): readonly string[] {
  if (isBlank(raw)) return NONE;
  const items = clerk.cells && typeof raw === 'string' ? labelsInCell(clerk, raw.trim(), field) : [raw].flat();
  if (!clerk.admits(items.length, field)) return NONE;
  return distinct(items.map((item) => lowerIfFlag(clerk.text(item, field) ?? '')).filter((label) => label !== ''));
}

export function readDuplicateOf(clerk: Clerk, raw: unknown, field: string): string | null {
  return (raw !== false && clerk.id(raw, field)) || null;
}

function labelsInCell(clerk: Clerk, cell: string, field: string): unknown[] {
  return /^\[\s*["\]]/.test(cell) ? [parseJsonCell(clerk, cell, field)].flat() : splitCell(clerk, cell);
}

function readSet(clerk: Clerk, output: Output, raw: unknown): (Slot | undefined)[] {
  const { keyField: field } = output;
  if (typeof raw === 'object') {
    const items = Array.isArray(raw) ? raw : [raw];
    return clerk.isShortEnough(items.length, field) ? items.map((item) => readSlot(clerk, output, item)) : [];
  }
  if (isBlank(raw)) return [];
  if (!clerk.cells)
    return [
      clerk.object(
        'set_as_text',
        field,
        `${field} is one piece of text. Send a list, or leave input.key.text_cells on.`,
      ),
    ];
  const cell = clerk.tidy(String(raw));
  if (isListed(output, cell)) return [cell];
  if (spellsJson(cell)) return readSet(clerk, output, parseJsonCell(clerk, cell, field) ?? []);
  return splitCell(clerk, cell).map((item) => readCellSlot(clerk, output, item));
}

function readCellSlot(clerk: Clerk, output: Output, item: string): Slot | undefined {
  const { keyField: field } = output;
  const separator = clerk.settings.any_of_separator;
  const choices = separator && !isListed(output, item) ? item.split(separator).map((choice) => choice.trim()) : [item];
  if (choices.some((choice) => isDoubtful(clerk, output, choice, field, 'key'))) return undefined;
  if (choices.some((choice) => (numberIn(splitConfidence(clerk, output, choice).confidence) ?? 2) <= 1)) {
    const remedy = 'Remove it or, if it is part of the value, set input.key.confidence_separator.';
    return clerk.object(
      'confidence_in_key',
      field,
      `${quote(item)} in ${field} has a confidence, which a key cannot. ${remedy}`,
    );
  }
  return choices.length === 1 ? clerk.value(item, field) : readChoices(clerk, output, choices);
}

function readSlot(clerk: Clerk, output: Output, item: unknown): Slot | undefined {
  const choices = own(item, 'any_of');
  return choices === undefined ? readValue(clerk, output, item) : readChoices(clerk, output, choices);
}

function readChoices(clerk: Clerk, output: Output, choices: unknown): Slot | undefined {
  const { keyField: field } = output;
  if (!Array.isArray(choices) || choices.length === 0)
    return clerk.object(
      'empty_any_of',
      field,
      `any_of in ${field} lists no values. Give it a list of those that would do.`,
    );
  if (!clerk.admits(choices.length, field)) return undefined;
  const values = choices.map((choice) => clerk.value(choice, field));
  return values.includes(undefined) ? undefined : (values as string[]);
}

function readLabel(clerk: Clerk, output: Output, raw: unknown): string | undefined {
  const value = readValue(clerk, output, raw);
  if (value === undefined || isListed(output, value)) return value;
  return inKnownCase(clerk, respellLabel(output, value), labelNames(output));
}

/** A key exported from reviewed runs may wrap each value in an object. One that was set aside is no answer. */
function readValue(clerk: Clerk, output: Output, raw: unknown): string | undefined {
  const isWrapped =
    isRow(raw) && Object.hasOwn(raw, output.valueKey) && clerk.flag(raw.applied, output.keyField) !== false;
  return clerk.value(isWrapped ? raw[output.valueKey] : raw, output.keyField);
}

function inKnownCase(clerk: Clerk, typed: string, names: Iterable<string>): string {
  const name = onlyMatch(names, (known) => sameButForCase(known, typed)) ?? typed;
  if (name !== typed) clerk.notes.add('key_case');
  return name;
}
