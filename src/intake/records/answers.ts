import { NONE, type Slot, tidySlots } from '../../engine/records.ts';
import type { Output, Setup } from '../../engine/setup.ts';
import { quote } from '../../engine/words.ts';
import { savedFlag } from '../../spelling/flags.ts';
import { isBlank, isRow, own } from '../fields.ts';
import { openLabel, openSetCell, splitConfidence } from './cells.ts';
import type { Clerk } from './clerk.ts';
import { spellsShare } from './confidence.ts';
import { isDoubtful, isDoubtfulColumn, isJoinedLineItems } from './doubts.ts';
import { type OutputField, outputField, readValue, respell } from './values.ts';
import { Vocabulary } from './vocabulary.ts';

// The parts of a key's record. In the lists below, undefined stands for a slot that was objected to.

type ValueReader = (raw: unknown) => string | undefined;
type EntryReader = (entry: unknown) => Slot | undefined;

interface KeyField extends OutputField {
  value: ValueReader;
  listEntry: EntryReader;
  jsonEntry: EntryReader;
  cellItem: (item: string) => Slot | undefined;
}

export function goldRouteReader(clerk: Clerk, { goldField: field, classes }: Setup): (raw: unknown) => string | null {
  if (field === undefined) return () => null;
  const routes = new Vocabulary(classes.keys());
  return clerk.remembering((raw) => {
    const route = clerk.text(raw, field);
    if (route === '') clerk.object('missing_answer', field, `${field} is empty. Fill in where this record should go.`);
    return route ? respell(clerk, routes, route, raw, field) : null;
  });
}

export function expectedReader(clerk: Clerk, output: Output): (raw: unknown) => readonly Slot[] {
  const base = outputField(clerk, output, output.keyField);
  const value: ValueReader = (raw) => readValue(base, raw);
  const jsonEntry = clerk.remembering((entry) => readEntry(base, entry, value));
  const at: KeyField = {
    ...base,
    value,
    jsonEntry,
    listEntry: clerk.flattened.has(base.field) ? columnEntryReader(base) : jsonEntry,
    cellItem: clerk.recounting((item) => readCellItem(at, item)),
  };
  const readWhole = (raw: unknown) => admitted(at, output.type === 'set' ? readSet(at, raw) : [readLabel(at, raw)]);
  const readCell = clerk.recounting(readWhole);
  return (raw) => (typeof raw === 'object' ? readWhole(raw) : readCell(raw));
}

export function readDuplicateOf(clerk: Clerk, raw: unknown, field: string): string | null {
  const id = clerk.id(raw, field);
  return id && savedFlag(id) !== false ? id : null;
}

function admitted({ clerk, field }: OutputField, slots: (Slot | undefined)[]): readonly Slot[] {
  if (slots.length === 0 || slots.includes(undefined) || !clerk.admits(slots.length, field)) return NONE;
  const tidy = tidySlots(slots as Slot[]);
  if (tidy.length < slots.length) clerk.notes.add('value_repeated');
  return tidy;
}

function readLabel(at: KeyField, raw: unknown): string | undefined {
  const label = openLabel(at, raw);
  if (label === null) return undefined;
  if (isBlank(label)) return objectToMissing(at, howToFillIn(at.output));
  if (own(label, 'any_of') === undefined) return readAnswer(at, label, at.value);
  const remedy = 'Give the one right label, or list names for the same thing under equivalents.';
  return at.clerk.object('wrong_shape', at.field, `${at.field} holds any_of, which only a set can. ${remedy}`);
}

/** A key says that declining is right with a value: the decline's flag is read only in a run. */
function howToFillIn({ name, canDecline, declines: [decline] }: Output): string {
  if (decline) return `Fill in its label, or ${quote(decline)} if declining is right.`;
  if (!canDecline) return 'Fill in its label.';
  return `Fill in its label or, if declining is right, list a value under outputs.${name}.decline.values and write that in the key.`;
}

function readSet(at: KeyField, raw: unknown): (Slot | undefined)[] {
  const { clerk, field } = at;
  if (raw === undefined || raw === null)
    return [objectToMissing(at, 'Send [] or a blank cell if there are no values.')];
  if (Array.isArray(raw)) return readEntries(at, raw, at.listEntry);
  if (isRow(raw)) return isJoinedLineItems(at, raw) ? [undefined] : readEntries(at, [raw], at.listEntry);
  if (isBlank(raw)) return [];
  if (!clerk.cells)
    return [clerk.object('set_as_text', field, `${field} is one value, not a list. ${clerk.remedyForText('list')}`)];
  const cell = openSetCell(at, clerk.tidy(String(raw)));
  return 'items' in cell ? cell.items.map(at.cellItem) : readEntries(at, cell.entries, at.jsonEntry);
}

function readEntries(at: OutputField, entries: unknown[], read: EntryReader): (Slot | undefined)[] {
  return at.clerk.isShortEnough(entries.length, at.field) ? entries.map(read) : [];
}

function readEntry(at: OutputField, entry: unknown, read: ValueReader): Slot | undefined {
  const choices = own(entry, 'any_of');
  return choices === undefined ? readAnswer(at, entry, read) : readChoices(at, choices, read);
}

function readCellItem(at: KeyField, item: string): Slot | undefined {
  const separator = at.clerk.settings.any_of_separator;
  const choices = separator && !at.listed.has(item) ? item.split(separator).map((choice) => choice.trim()) : [item];
  if (choices.some((choice) => hasConfidence(at, choice) || isDoubtful(at, choice))) return undefined;
  return choices.length === 1 ? at.value(item) : readChoices(at, choices, at.value);
}

/** An entry of a list that flattened columns spell. As in a run, only a bare value can end in a confidence. */
function columnEntryReader(at: OutputField): EntryReader {
  const value = at.clerk.remembering((cell) => (isDoubtfulColumn(at, cell) ? undefined : readValue(at, cell)));
  return at.clerk.remembering((entry) =>
    typeof entry === 'string' && hasConfidence(at, entry.trim()) ? undefined : readEntry(at, entry, value),
  );
}

/** Objects to a value that was pasted from a run with its confidence. */
function hasConfidence(at: OutputField, item: string): boolean {
  const { clerk, field } = at;
  if (!spellsShare(splitConfidence(at, item).confidence ?? '')) return false;
  const remedy = `Remove it or, if it is part of the value, set ${clerk.setting('confidence_separator')}.`;
  clerk.object(
    'confidence_in_key',
    field,
    `${quote(item)} in ${field} has a confidence, which a key cannot. ${remedy}`,
  );
  return true;
}

function readChoices(at: OutputField, choices: unknown, read: ValueReader): Slot | undefined {
  const { clerk, field } = at;
  if (!Array.isArray(choices) || choices.length === 0)
    return clerk.object('empty_any_of', field, `any_of in ${field} lists no values. List those that would do.`);
  if (!clerk.admits(choices.length, field)) return undefined;
  const values = choices.map(read);
  return values.includes(undefined) ? undefined : (values as string[]);
}

/** A key exported from reviewed runs may wrap each value in an object. */
function readAnswer(at: OutputField, raw: unknown, read: ValueReader): string | undefined {
  const { clerk, output, field } = at;
  if (!isRow(raw) || !Object.hasOwn(raw, output.valueKey)) return read(raw);
  if (clerk.flag(raw.applied, field) !== false) return read(raw[output.valueKey]);
  const remedy = 'Leave it out or, if it is right, remove "applied".';
  return clerk.object('wrong_shape', field, `${field} holds a value that was set aside, which is no answer. ${remedy}`);
}

function objectToMissing({ clerk, field }: OutputField, remedy: string): undefined {
  clerk.object('missing_answer', field, `${field} is missing, and an empty answer would be a guess. ${remedy}`);
}
