import { listSome, quote } from '../../engine/words.ts';
import { TABLE_LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { type FieldReader, fieldReader, isRow, own, type Row } from '../fields.ts';
import { Names } from './names.ts';
import type { Layout } from './upload.ts';

type FoundList = { path: string; items: unknown[] };

/** A list is looked for this far into a wrapper, and a sample of its items shows what it holds. */
const DEPTH = 4;
const SAMPLE = 5;

/** Tells records from what is wrapped around them, by which of the config's fields each holds. */
export class Wrappers {
  readonly #layout: Layout;
  readonly #names: Names;
  readonly #readId: FieldReader;
  readonly #readDeclared: FieldReader;
  readonly #readers: FieldReader[];
  readonly #readInside: FieldReader | undefined;

  constructor(layout: Layout) {
    this.#layout = layout;
    this.#names = new Names(layout);
    this.#readId = fieldReader(layout.idField);
    this.#readDeclared = fieldReader(layout.settings.records_at);
    this.#readers = [...new Set([layout.idField, ...layout.fields])].map(fieldReader);
    this.#readInside = layout.settings.unwrap === undefined ? undefined : fieldReader(layout.settings.unwrap);
  }

  /** Gives the record inside an item, or the item itself. */
  unwrap(item: unknown): unknown {
    if (!isRow(item)) return item;
    const inside = this.#readInside?.(item);
    if (isRow(inside) && (this.#hasId(inside) || !this.#hasId(item))) return inside;
    const json = own(item, 'json');
    return isRow(json) && !this.#hasId(item) ? json : item;
  }

  /** Finds the one record that stands where `records_at` expects a list. */
  recordIn(holder: Row): Row | undefined {
    const declared = this.#readDeclared(holder);
    return isRow(declared) && this.#countFields(this.unwrap(declared)) > this.#countFields(holder)
      ? declared
      : undefined;
  }

  /** Gives the items inside a wrapper, or undefined when the object is itself a record. */
  itemsIn(holder: Row): unknown[] | undefined {
    const declared = this.#readDeclared(holder);
    const ownFields = this.#countFields(holder);
    if (Array.isArray(declared) && (!this.#hasId(holder) || this.#mostFieldsIn(declared) >= ownFields)) return declared;

    const lists = this.#isRecord(holder) ? [] : this.#listsIn(holder, '', DEPTH);
    const ofRecords = lists.filter(({ items }) => this.#mostFieldsIn(items) > ownFields);
    if (ofRecords.length > 1) throw severalLists(ofRecords);
    if (ofRecords.length === 1) return ofRecords[0]!.items;
    // Ids that were gathered together come as a list or, from pandas, as an object with the names 0, 1, 2.
    const ids = this.#readId(holder);
    if (Array.isArray(ids) || own(ids, '0') !== undefined) throw parallelLists(this.#layout.idField);
    if (ownFields > 0) return undefined;
    // Nothing here has a field of the config's. The likeliest records give the most useful refusal.
    if (lists.length === 1 && lists[0]!.items.every(isRow)) return lists[0]!.items;
    return Object.keys(holder).length === 0 ? [] : undefined;
  }

  #listsIn(holder: Row, above: string, depth: number): FoundList[] {
    return namesOf(holder).flatMap((name) => {
      const path = above + name;
      const value = holder[name];
      if (Array.isArray(value)) return [{ path, items: value }];
      return isRow(value) && depth > 1 ? this.#listsIn(value, `${path}.`, depth - 1) : [];
    });
  }

  #mostFieldsIn(items: unknown[]): number {
    return Math.max(0, ...items.slice(0, SAMPLE).map((item) => this.#countFields(this.unwrap(item))));
  }

  #countFields(value: unknown): number {
    if (!isRow(value)) return 0;
    const exact = this.#readers.filter((read) => read(value) !== undefined).length;
    return Math.max(exact, this.#names.countFields(this.#looseNames(value)));
  }

  #isRecord(row: Row): boolean {
    const named = this.#looseNames(row).flatMap((name) => this.#names.read(name).fields);
    const has = (field: string): boolean => fieldReader(field)(row) !== undefined || named.includes(field);
    return this.#hasId(row) && (this.#layout.recordFields ?? []).some(has);
  }

  #hasId(row: Row): boolean {
    return this.#readId(row) !== undefined || this.#looseNames(row).some((name) => this.#names.isId(name));
  }

  #looseNames(row: Row): string[] {
    return this.#layout.textCells ? namesOf(row) : [];
  }
}

function namesOf(row: Row): string[] {
  return Object.keys(row).slice(0, TABLE_LIMITS.fields);
}

function severalLists(lists: FoundList[]): Refusal {
  return new Refusal(
    422,
    'several_lists',
    `The upload holds several lists of records: ${listSome(lists.map(({ path }) => quote(path)))}. Send one list, ` +
      'or name it as input.predictions.records_at (or input.key.records_at) in the config.',
  );
}

function parallelLists(idField: string): Refusal {
  return new Refusal(
    422,
    'parallel_lists',
    `${quote(idField)} is a list, so the records seem to be aggregated field by field. Such lists leave out empty ` +
      'values and cannot be lined up again. In n8n\'s Aggregate node, choose "All Item Data". In pandas, ' +
      'use orient="records".',
  );
}
