import { savedFlag } from '../../engine/flags.ts';
import { NONE, type Slot, tidySlots } from '../../engine/records.ts';
import type { Output, Rules } from '../../engine/rules.ts';
import { quote } from '../../engine/words.ts';
import { isBlank, isRow, own } from '../fields.ts';
import { isDoubtful, isJoinedLineItems, openLabel, openSetCell, splitConfidence } from './cells.ts';
import type { Clerk } from './clerk.ts';
import { spellsShare } from './confidence.ts';
import { type OutputField, outputField, readValue, respell } from './values.ts';
import { Vocabulary } from './vocabulary.ts';

// The parts of a key's record. In the lists below, undefined stands for a slot that was objected to.

interface KeyField extends OutputField {
  listEntry: (entry: unknown) => Slot | undefined;
  cellItem: (item: string) => Slot | undefined;
}

export function goldRouteReader(clerk: Clerk, { goldField: field, classes }: Rules): (raw: unknown) => string | null {
  if (field === undefined) return () => null;
  const routes = new Vocabulary(classes.keys());
  return clerk.remembering((raw) => {
    const route = clerk.text(raw, field);
    if (route === '') clerk.object('missing_answer', field, `${field} is empty. Fill in where this record should go.`);
    return route ? respell(clerk, routes, route, raw, field) : null;
  });
}

export function expectedReader(clerk: Clerk, output: Output): (raw: unknown) => readonly Slot[] {
  const at: KeyField = {
    ...outputField(clerk, output, output.keyField),
    listEntry: clerk.remembering((entry) => readEntry(at, entry)),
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

function readLabel(at: OutputField, raw: unknown): string | undefined {
  const label = openLabel(at, raw);
  if (label === null) return undefined;
  if (isBlank(label)) {
    const [decline] = at.output.declines;
    return objectToMissing(at, `Fill in its label${decline ? `, or ${quote(decline)} if declining is right` : ''}.`);
  }
  if (own(label, 'any_of') === undefined) return readAnswer(at, label);
  const remedy = 'Give the one right label, or list names for the same thing under equivalents.';
  return at.clerk.object('wrong_shape', at.field, `${at.field} holds any_of, which only a set can. ${remedy}`);
}

function readSet(at: KeyField, raw: unknown): (Slot | undefined)[] {
  const { clerk, field } = at;
  if (raw === undefined || raw === null)
    return [objectToMissing(at, 'Send [] or a blank cell if there are no values.')];
  if (Array.isArray(raw)) return readEntries(at, raw);
  if (isRow(raw)) return isJoinedLineItems(at, raw) ? [undefined] : readEntries(at, [raw]);
  if (isBlank(raw)) return [];
  if (!clerk.cells)
    return [clerk.object('set_as_text', field, `${field} is one value, not a list. ${clerk.remedyForText('list')}`)];
  const cell = openSetCell(at, clerk.tidy(String(raw)));
  return 'items' in cell ? cell.items.map(at.cellItem) : readEntries(at, cell.entries);
}

function readEntries(at: KeyField, entries: unknown[]): (Slot | undefined)[] {
  return at.clerk.isShortEnough(entries.length, at.field) ? entries.map(at.listEntry) : [];
}

function readEntry(at: OutputField, entry: unknown): Slot | undefined {
  const choices = own(entry, 'any_of');
  return choices === undefined ? readAnswer(at, entry) : readChoices(at, choices);
}

function readCellItem(at: OutputField, item: string): Slot | undefined {
  const { clerk, field, listed } = at;
  const separator = clerk.settings.any_of_separator;
  const choices = separator && !listed.has(item) ? item.split(separator).map((choice) => choice.trim()) : [item];
  if (choices.some((choice) => isDoubtful(at, choice))) return undefined;
  if (choices.some((choice) => hasConfidence(at, choice))) {
    const remedy = `Remove it or, if it is part of the value, set ${clerk.setting('confidence_separator')}.`;
    const cause = `${quote(item)} in ${field} has a confidence, which a key cannot.`;
    return clerk.object('confidence_in_key', field, `${cause} ${remedy}`);
  }
  return choices.length === 1 ? readValue(at, item) : readChoices(at, choices);
}

function hasConfidence(at: OutputField, item: string): boolean {
  return spellsShare(splitConfidence(at, item).confidence ?? '');
}

function readChoices(at: OutputField, choices: unknown): Slot | undefined {
  const { clerk, field } = at;
  if (!Array.isArray(choices) || choices.length === 0)
    return clerk.object('empty_any_of', field, `any_of in ${field} lists no values. List those that would do.`);
  if (!clerk.admits(choices.length, field)) return undefined;
  const values = choices.map((choice) => readValue(at, choice));
  return values.includes(undefined) ? undefined : (values as string[]);
}

/** A key exported from reviewed runs may wrap each value in an object. */
function readAnswer(at: OutputField, raw: unknown): string | undefined {
  const { clerk, output, field } = at;
  if (!isRow(raw) || !Object.hasOwn(raw, output.valueKey)) return readValue(at, raw);
  if (clerk.flag(raw.applied, field) !== false) return readValue(at, raw[output.valueKey]);
  const remedy = 'Leave it out or, if it is right, remove "applied".';
  return clerk.object('wrong_shape', field, `${field} holds a value that was set aside, which is no answer. ${remedy}`);
}

function objectToMissing({ clerk, field }: OutputField, remedy: string): undefined {
  clerk.object('missing_answer', field, `${field} is missing, and an empty answer would be a guess. ${remedy}`);
}
