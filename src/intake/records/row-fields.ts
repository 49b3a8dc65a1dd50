import type { Setup } from '../../engine/setup.ts';
import { Refusal } from '../../refusal.ts';
import { fieldReader, isRow, overlap, type Row } from '../fields.ts';
import { rowsIn } from '../values/rows.ts';
import { fieldsFound, type Sheet } from './sheet.ts';

/**
 * A misnamed field of a row is blank in every row. In the run that is blamed on the model, and in both files the field
 * goes ungraded. An optional field may truly never be there, so it is refused only beside one that nothing reads.
 */
export function requireRowFields({ outputs }: Setup, sheet: Sheet): void {
  const place = sheet.side === 'key' ? 'keyField' : 'field';
  const setting = sheet.side === 'key' ? 'key_field' : 'field';
  for (const output of outputs) {
    const findRow = rowFinder(sheet, output[place]);
    const absent = output.fields.find((field) => !findRow((row) => fieldReader(field[place])(row) !== undefined));
    const isUnread = (name: string): boolean => !output.fields.some((field) => overlap(field[place], name));
    const example = absent && findRow((row) => Object.keys(row).some(isUnread));
    if (!example) continue;
    const remedy = `Rename one, or set outputs.${output.name}.fields.${absent.name}.${setting} in the config. If it is truly blank in every row, send it as null.`;
    const detail = `No row of ${output[place]} has the field ${absent[place]}. ${fieldsFound([example])} ${remedy}`;
    throw new Refusal(422, 'field_missing', detail);
  }
}

function rowFinder(sheet: Sheet, field: string): (holds: (row: Row) => boolean) => Row | undefined {
  const cellIn = fieldReader(field);
  return (holds) => {
    for (const record of sheet.rows) {
      // These cells count toward the upload's limit when they are read, and must not count twice.
      const found = rowsIn(cellIn(record), { size: { ...sheet.size, containers: 0 } })
        .filter(isRow)
        .find(holds);
      if (found) return found;
    }
    return undefined;
  };
}
