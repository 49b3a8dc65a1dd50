import { mergeRepeats, NONE, type Stated } from '../../engine/records.ts';
import type { Output } from '../../engine/rules.ts';
import { listSome, quote } from '../../engine/words.ts';
import { fieldReader, isRow, own, type Row } from '../fields.ts';
import {
  isDoubtful,
  isListed,
  isNumeral,
  parseJsonCell,
  respellLabel,
  spellsJson,
  splitCell,
  splitConfidence,
} from './cells.ts';
import { type Clerk, isBlank, sendTheRealType } from './clerk.ts';

export type StatedReader = (row: Row, failed: boolean) => readonly Stated[];

/** Reads what a run stated for one output. */
export function statedReader(clerk: Clerk, output: Output): StatedReader {
  return output.type === 'set' ? setReader(clerk, output) : labelReader(clerk, output);
}

function setReader(clerk: Clerk, output: Output): StatedReader {
  const { field, rejectedField } = output;
  const [applied, rejected] = [fieldReader(field), fieldReader(rejectedField)];
  return (row) => {
    const raw = applied(row);
    if (raw === undefined || raw === null) clerk.notes.add('empty_set');
    let values = readSet(clerk, output, raw, field);
    if (rejectedField) {
      const setAside = readSet(clerk, output, rejected(row), rejectedField);
      for (const stated of setAside) stated.applied = false;
      values = values.concat(setAside);
    }
    if (values.length === 0 || !clerk.admits(values.length, field)) return NONE;
    const merged = mergeRepeats(values);
    if (merged.length < values.length) clerk.notes.add('value_repeated');
    return merged;
  };
}

function readSet(clerk: Clerk, output: Output, raw: unknown, field: string): Stated[] {
  if (Array.isArray(raw))
    return readAll(clerk, raw, field, (item) => readItem(clerk, output, item, field, clerk.cells));
  if (isBlank(raw)) return [];
  if (isRow(raw)) return readSet(clerk, output, [raw], field);
  if (clerk.cells) return readSetCell(clerk, output, clerk.tidy(String(raw)), field);
  if (!clerk.isObjectAsText(String(raw), field))
    clerk.object('set_as_text', field, `${field} is one piece of text, not a list. ${sendTheRealType('list')}`);
  return [];
}

function readSetCell(clerk: Clerk, output: Output, cell: string, field: string): Stated[] {
  if (spellsJson(cell) && !isListed(output, cell)) {
    const list = [parseJsonCell(clerk, cell, field) ?? []].flat();
    return readAll(clerk, list, field, (item) => readItem(clerk, output, item, field, false));
  }
  const items = isListed(output, cell) ? [cell] : splitCell(clerk, cell);
  if (splitsADecimal(clerk, output, items)) {
    clerk.objectToDecimalComma(cell, field);
    return [];
  }
  return readAll(clerk, items, field, (item) => readCellItem(clerk, output, item, field));
}

/** With commas between values, `A@0,9` would read as A at 0 and a value 9. */
function splitsADecimal(clerk: Clerk, output: Output, items: string[]): boolean {
  if (clerk.settings.list_separator !== ',') return false;
  const endsInDigit = (item: string): boolean => /^[01]$/.test(splitConfidence(clerk, output, item).confidence ?? '');
  return items.some((item, i) => i > 0 && /^\d+$/.test(item) && endsInDigit(items[i - 1]!));
}

function readAll<T>(clerk: Clerk, items: readonly T[], field: string, read: (item: T) => Stated | undefined): Stated[] {
  if (!clerk.isShortEnough(items.length, field)) return [];
  const values = items.map(read);
  return values.includes(undefined) ? [] : (values as Stated[]);
}

function readCellItem(clerk: Clerk, output: Output, item: string, field: string): Stated | undefined {
  const { value, confidence } = splitConfidence(clerk, output, item);
  const unclear = confidence !== undefined && !isNumeral(confidence);
  if (isDoubtful(clerk, output, unclear ? item : value, field, 'predictions')) return undefined;
  if (unclear && confidence !== '' && !confidence.endsWith('%')) {
    const remedy = 'Send one from 0 to 1 or, if that is all one value, set input.predictions.confidence_separator.';
    return clerk.object(
      'bad_confidence',
      field,
      `${quote(item)} in ${field} ends in a confidence that is no number. ${remedy}`,
    );
  }
  return state(clerk, value, confidence, field);
}

/** One entry of a list, or a label. A cell may carry its confidence after the separator. */
function readItem(clerk: Clerk, output: Output, item: unknown, field: string, isCell: boolean): Stated | undefined {
  if (isRow(item)) return readValueObject(clerk, output, item, field);
  if (!isCell || typeof item !== 'string') return state(clerk, item, null, field);
  const { value, confidence } = splitConfidence(clerk, output, item);
  return isNumeral(confidence) ? state(clerk, value, confidence, field) : state(clerk, item, null, field);
}

function readValueObject(clerk: Clerk, output: Output, item: Row, field: string): Stated | undefined {
  const value = own(item, output.valueKey);
  if (value === undefined) {
    if (Object.hasOwn(item, 'any_of'))
      return clerk.object(
        'any_of_in_run',
        field,
        `${field} holds any_of, which only a key can. Send the value that the workflow chose.`,
      );
    const found = listSome(Object.keys(item).map(quote)) || 'nothing';
    return clerk.object(
      'value_key_missing',
      field,
      `a value in ${field} has no ${quote(output.valueKey)}, only ${found}. Set outputs.${output.name}.value_key.`,
    );
  }
  const stated = state(clerk, value, own(item, output.confidenceKey), field);
  if (!stated) return undefined;
  if (item.applied !== undefined) stated.applied = clerk.flag(item.applied, `applied in ${field}`) ?? true;
  stated.inherited = !isBlank(item.inherited_from) && item.inherited_from !== false;
  return stated;
}

function state(clerk: Clerk, raw: unknown, confidence: unknown, field: string): Stated | undefined {
  const value = clerk.value(raw, field);
  if (value === undefined) return undefined;
  return { value, confidence: clerk.confidence(confidence, field), applied: true, inherited: false, declined: false };
}

function labelReader(clerk: Clerk, output: Output): StatedReader {
  const { field, confidenceField, declineField } = output;
  const [label, confidence, decline] = [fieldReader(field), fieldReader(confidenceField), fieldReader(declineField)];
  return (row, failed) => {
    const declined = declineField !== undefined && clerk.flag(decline(row), declineField) === true;
    const raw = label(row);
    if (isBlank(isRow(raw) && Object.hasOwn(raw, output.valueKey) ? raw[output.valueKey] : raw)) {
      if (declined) return [{ value: '', confidence: null, applied: false, inherited: false, declined }];
      if (!failed && !output.isRoute)
        clerk.object(
          'missing_label',
          field,
          `${field} has no label. Send one or, if the model call failed, send "scored": false.`,
        );
      return NONE;
    }
    const stated = readLabel(clerk, output, raw);
    if (!stated || !clerk.admits(1, field)) return NONE;
    if (confidenceField) stated.confidence = clerk.confidence(confidence(row), confidenceField) ?? stated.confidence;
    return [declined ? { ...stated, applied: false, declined } : stated];
  };
}

function readLabel(clerk: Clerk, output: Output, raw: unknown): Stated | undefined {
  const { field } = output;
  const isJson = clerk.cells && typeof raw === 'string' && raw[0] === '{' && !isListed(output, raw);
  const item = isJson ? parseJsonCell(clerk, raw, field) : raw;
  const stated = item === undefined ? undefined : readItem(clerk, output, item, field, clerk.cells);
  if (!stated || !clerk.cells) return stated;
  if (isDoubtful(clerk, output, stated.value, field, 'predictions')) return undefined;
  stated.value = respellLabel(output, stated.value);
  return stated;
}
