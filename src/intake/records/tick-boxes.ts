import type { Setup } from '../../engine/setup.ts';
import { anyFlag } from '../../spelling/flags.ts';
import { isBlank, own } from '../fields.ts';
import { readerOf } from '../values/readers.ts';
import type { Sheet } from './sheet.ts';

/**
 * Airtable exports a ticked box as `checked` and an unticked one as a blank. Only the whole column shows that such a blank
 * means false, so this spells both out, in the config's own names for true and false.
 */
export function fillTickBoxes(setup: Setup, sheet: Sheet): void {
  const isKey = sheet.side === 'key';
  fillColumn(sheet, isKey ? setup.goldField : setup.routeField, [...setup.classes.keys()]);
  if (!isKey) fillColumn(sheet, 'scored', ['true', 'false']);
  for (const output of setup.outputs.filter((one) => readerOf(one).needsValue))
    fillColumn(sheet, isKey ? output.keyField : output.field, [...(output.allowed ?? ['true', 'false'])]);
}

function fillColumn({ rows, notes }: Sheet, field: string | undefined, names: string[]): void {
  if (field === undefined) return;
  const isTicked = (cell: unknown): boolean => cell === 'checked';
  const isBox = (cell: unknown): boolean => isTicked(cell) || isBlank(cell);
  if (!rows.every((row) => isBox(own(row, field))) || !rows.some((row) => isTicked(own(row, field)))) return;
  const yes = names.find((name) => anyFlag(name) === true);
  const no = names.find((name) => anyFlag(name) === false);
  if (yes === undefined || no === undefined) return;
  for (const row of rows) row[field] = isTicked(own(row, field)) ? yes : no;
  notes.add('tick_boxes');
}
