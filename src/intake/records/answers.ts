import { typeOf } from '../../engine/outputs/types.ts';
import { type KeyRecord, NONE, type Slot, tidySlots } from '../../engine/records.ts';
import type { Output, Setup } from '../../engine/setup.ts';
import { quote } from '../../engine/words.ts';
import { savedFlag } from '../../spelling/flags.ts';
import { type Column, columnReader, type Place, type Source, Unreadable } from '../cells/column.ts';
import { routeCellReader } from '../cells/route.ts';
import { readerOf } from '../values/readers.ts';
import { type OutputColumn, outputColumn } from '../values/value.ts';
import { readId } from './ids.ts';

// These read what a key says is right for one record. Each reader gives undefined once it has added a problem.

export function answerReader(source: Source, output: Output): (place: Place) => readonly Slot[] | undefined {
  return columnReader(outputColumn(source, output, output.keyField), readAnswer);
}

export function goldRouteReader(source: Source, setup: Setup): (place: Place) => string | undefined {
  const { goldField: field } = setup;
  if (field === undefined) return () => undefined;
  const ifBlank = new Unreadable('missing_answer', `${field} is empty. Fill in where this record should go.`);
  return routeCellReader(source, setup, field, ifBlank);
}

/** An answer that was given outside the key is put in one of these, to be checked as the key's would be. */
export function blankKeyRecord({ outputs, keyGroups }: Setup, id: string): KeyRecord {
  const slots = outputs.map(() => NONE);
  const groups = keyGroups.map(() => NONE);
  return { id, route: null, slots, traps: NONE, groups, duplicateOf: null, inputs: NONE };
}

export function readDuplicateOf(raw: unknown, column: Column): string | null {
  const id = readId(raw, column);
  return id !== '' && savedFlag(id) !== false ? id : null;
}

function readAnswer(raw: unknown, column: OutputColumn): readonly Slot[] {
  const { output, notes } = column;
  const { read, needsValue } = readerOf(output);
  if (output.holds === 'list' && (raw === undefined || raw === null))
    throw missingAnswer(column, 'Send [] or a blank cell if there are no values.');
  const slots = read(raw, column).map(({ value, anyOf }) => anyOf ?? value);
  if (slots.length === 0 && needsValue) throw missingAnswer(column, howToFillIn(output));
  if (slots.length === 0) return NONE;
  const tidy = typeOf(output).holdsNames ? tidySlots(slots) : slots;
  if (tidy.length < slots.length) notes.add('value_repeated');
  return tidy;
}

function missingAnswer({ field }: Column, remedy: string): Unreadable {
  const unlabelled = 'To leave out the records that have no answer yet, set input.key.blank_rows to "unlabelled".';
  return new Unreadable(
    'missing_answer',
    `${field} is missing, and an empty answer would be a guess. ${remedy} ${unlabelled}`,
  );
}

/** A key says that declining is right with a value: the decline's flag is read only in a run. */
export function howToFillIn({ name, canDecline, declines: [decline] }: Output): string {
  if (decline) return `Fill in its label, or ${quote(decline)} if declining is right.`;
  if (!canDecline) return 'Fill in its label.';
  return `Fill in its label or, if declining is right, list a value under outputs.${name}.decline.values and write that in the key.`;
}
