import { memoize } from '../../engine/maps.ts';
import { mergeRepeats, NONE, type Stated } from '../../engine/records.ts';
import type { Output } from '../../engine/setup.ts';
import { fieldReader, isBlank, isRow, own, type Row } from '../fields.ts';
import { openLabel, openSetCell, splitAroundDecimals } from './cells.ts';
import type { Clerk } from './clerk.ts';
import { readConfidence } from './confidence.ts';
import { isJoinedLineItems } from './doubts.ts';
import { isLostValue, objectToPlaceholder, standsForBlank } from './placeholders.ts';
import { type RunField, readEntry, runField } from './stated-value.ts';

type StatedReader = (row: Row, failed: boolean) => readonly Stated[];

/** Reads what a run stated for one output. */
export function statedReader(clerk: Clerk, output: Output): StatedReader {
  return output.type === 'set' ? setReader(clerk, output) : labelReader(clerk, output);
}

function setReader(clerk: Clerk, output: Output): StatedReader {
  const { field, rejectedField } = output;
  const [applied, rejected] = [fieldReader(field), fieldReader(rejectedField)];
  const at = runField(clerk, output, field);
  const atRejected = rejectedField && runField(clerk, output, rejectedField);
  return (row, failed) => {
    const raw = applied(row);
    if (raw === undefined || raw === null || (!clerk.cells && isBlank(raw))) clerk.notes.add('empty_set');
    const values = readSet(at, raw, failed);
    const setAside = rejected(row);
    if (atRejected && !isBlank(setAside))
      for (const stated of readSet(atRejected, setAside, failed)) values.push({ ...stated, applied: false });
    if (values.length === 0 || !clerk.admits(values.length, field)) return NONE;
    const merged = mergeRepeats(values);
    if (merged.length < values.length) clerk.notes.add('value_repeated');
    return merged;
  };
}

function readSet(at: RunField, raw: unknown, failed: boolean): Stated[] {
  const { clerk, field } = at;
  if (Array.isArray(raw)) return readAll(at, failed ? withoutBlanks(at, raw) : raw, at.listEntry);
  if (isBlank(raw) || (failed && standsForBlank(at, valueIn(at, raw)))) return [];
  if (isRow(raw)) return isJoinedLineItems(at, raw) ? [] : readSet(at, [raw], failed);
  if (clerk.cells) return readSetCell(at, clerk.tidy(String(raw)));
  if (!clerk.isObjectAsText(String(raw), field))
    clerk.object('set_as_text', field, `${field} is one value, not a list. ${clerk.remedyForText('list')}`);
  return [];
}

/** A failed call has nothing to put in its flattened columns, which R then fills with NA. */
function withoutBlanks(at: RunField, entries: unknown[]): unknown[] {
  if (!at.clerk.flattened.has(at.field)) return entries;
  return entries.filter((entry) => !standsForBlank(at, valueIn(at, entry)));
}

function readSetCell(at: RunField, text: string): Stated[] {
  const cell = openSetCell(at, text);
  if ('entries' in cell) return readJsonCell(at, cell.entries);
  const items = at.clerk.settings.list_separator === ',' ? splitAroundDecimals(at, text) : cell.items;
  return readAll(at, items, at.cellItem);
}

function readJsonCell(at: RunField, entries: unknown[]): Stated[] {
  return readAll(at, entries, (entry) => readEntry(at, entry, false));
}

function readAll<T>({ clerk, field }: RunField, items: T[], read: (item: T) => Stated | undefined): Stated[] {
  if (!clerk.isShortEnough(items.length, field)) return [];
  const values = items.map(read);
  return values.includes(undefined) ? [] : (values as Stated[]);
}

function labelReader(clerk: Clerk, output: Output): StatedReader {
  const { field, confidenceField, declineField } = output;
  const [label, confidence, decline] = [fieldReader(field), fieldReader(confidenceField), fieldReader(declineField)];
  const at = runField(clerk, output, field);
  const withConfidence = memoize((stated: Stated) => memoize((confidence: number) => ({ ...stated, confidence })));
  return (row, failed) => {
    const declined = declineField !== undefined && clerk.flag(decline(row), declineField) === true;
    const raw = openLabel(at, label(row));
    if (raw === null) return NONE;
    if (lacksLabel(at, raw, failed || declined)) {
      if (declined) return [{ value: '', confidence: null, applied: false, inherited: false, declined }];
      const remedy = 'Send one or, if the model call failed, send "scored": false.';
      if (!failed && !output.isRoute) clerk.object('missing_label', field, `${field} has no label. ${remedy}`);
      return NONE;
    }
    const stated = readEntry(at, raw, clerk.cells);
    if (!stated || !clerk.admits(1, field)) return NONE;
    if (clerk.cells && isLostValue(at, stated.value)) objectToPlaceholder(at, stated.value);
    const beside = confidenceField ? readConfidence(clerk, confidence(row), confidenceField) : null;
    const sure = beside === null ? stated : withConfidence(stated)(beside);
    return [declined ? { ...sure, applied: false, declined } : sure];
  };
}

/** Where no label is due, a template's `null` and a value object without its value are as good as a blank. */
function lacksLabel(at: RunField, raw: unknown, isExcused: boolean): boolean {
  const value = valueIn(at, raw);
  return isExcused ? isBlank(value) || standsForBlank(at, value) : value !== undefined && isBlank(value);
}

function valueIn({ output }: RunField, raw: unknown): unknown {
  return isRow(raw) ? own(raw, output.valueKey) : raw;
}
