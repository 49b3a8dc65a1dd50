import { byId } from '../../engine/records.ts';
import { joinId, spellingsOfId } from '../../spelling/ids.ts';
import { type Column, cellReader, columnOf, type Place, type Source, Unreadable } from '../cells/column.ts';
import { readText, refuseRounded } from '../cells/text.ts';
import { isStorable } from '../fields.ts';
import { fieldsFound, requireField, type Sheet } from './sheet.ts';

/** An entry is a row whose id has been read. */
export interface Entry extends Place {
  id: string;
}

type IdReader = (place: Place) => string | undefined;

const WITHOUT_ID = {
  key: 'Fill it in or, if the row is no record, delete it.',
  run: 'Send every record with the field that id_field names (in n8n, use the error output: Continue drops it).',
};

/** Gives the rows that have an id of their own, in id order. The others become problems. */
export function identify(sheet: Sheet, fields: readonly string[]): Entry[] {
  return inIdOrder(withIds(sheet, fields), sheet, fields[0]!);
}

/** Gives the rows that have an id, as they were sent, repeats included. */
export function withIds(sheet: Sheet, fields: readonly string[]): Entry[] {
  const { rows, lines, side } = sheet;
  // A run's lone record is more likely a failed item that lost its id than a sign of a misnamed field.
  if (rows.length > 1 || side === 'key') for (const field of fields) requireField(sheet, field, 'id_field');
  const readPart = (raw: unknown, column: Column): string => {
    const id = readId(raw, column);
    if (id !== '') return id;
    const found = rows.length === 1 ? ` ${fieldsFound(rows)}` : '';
    throw new Unreadable('missing_id', `it has no ${column.field}. ${WITHOUT_ID[side]}${found}`);
  };
  const idIn = joined(fields.map((field) => cellReader(columnOf(sheet, field), readPart)));
  return rows
    .map((row, i) => {
      const line = lines?.[i] ?? i + 1;
      return { row, line, id: idIn({ row, line, id: undefined }) };
    })
    .filter((entry): entry is Entry => entry.id !== undefined);
}

/** Reads an id that may be made of several fields. There is none if any of them is unreadable. */
function joined(readers: IdReader[]): IdReader {
  if (readers.length === 1) return readers[0]!;
  return (place) => {
    const parts = readers.map((read) => read(place));
    return parts.every((part) => part !== undefined) ? joinId(parts) : undefined;
  };
}

/** A blank cell gives an empty id. */
export function readId(raw: unknown, column: Column): string {
  const id = readText(raw, column);
  if (typeof raw === 'number') column.notes.add('numeric_id');
  refuseRounded(id, column);
  if (isStorable(id)) return id;
  throw new Unreadable('bad_id', `${column.field} holds a NUL or half of a character. Remove it.`);
}

/** Reads the id 7.0 as 7, or the other way round, when only the other spelling is in the key. Ids like 1.0 and 1.1 stay. */
export function withIdsOfKey(
  entries: Entry[],
  isInKey: (id: string) => boolean,
  source: Source,
  field: string,
): Entry[] {
  const respelled = entries.map((entry) => {
    const id = spellingsOfId(entry.id).find(isInKey) ?? entry.id;
    if (id !== entry.id) source.notes.add('id_respelled');
    return { ...entry, id };
  });
  return inIdOrder(respelled, source, field);
}

function inIdOrder(entries: Entry[], { problems }: Source, field: string): Entry[] {
  return entries.sort(byId).filter(({ id, line }, i) => {
    if (id !== entries[i - 1]?.id) return true;
    const message = 'this id appears more than once. Send each record once, under an id of its own.';
    problems.add({ code: 'repeated_id', message, record: id, row: line, field });
    return false;
  });
}
