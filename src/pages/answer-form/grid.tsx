import * as z from 'zod';
import type { Output, RowField } from '../../engine/outputs/output.ts';
import { cellsIn } from '../../engine/outputs/row-text.ts';
import { describeSlot, type Slot } from '../../engine/records.ts';
import { type FieldProps, Hidden } from '../common/parts/form.tsx';
import { type Html, verbatim } from '../common/render.ts';

// An answer that is a list of rows is edited as a table, and handed on as the JSON that a ruling takes.

const SPARE_ROWS = 2;

export function gridCell({ fields }: Output, slots: readonly Slot[]): string {
  const rows = slots.map((slot) => cellsIn(describeSlot(slot), fields) ?? []);
  return cellOf(
    fields.map(({ keyField }) => keyField),
    rows.map((cells) => cells.map((cell) => cell ?? '')),
  );
}

/** A browser sends a table cell by cell. Joining the cells again lets the table be read like any other control. */
export function joinGrids(values: URLSearchParams): void {
  for (const name of values.getAll('grid')) {
    const [columns, cells] = [values.getAll(`columns:${name}`), values.getAll(`cells:${name}`)];
    const rows = Array.from({ length: cells.length / (columns.length || 1) }, (_, row) =>
      cells.slice(row * columns.length, (row + 1) * columns.length),
    );
    values.set(name, cellOf(columns, rows));
  }
}

export function Grid({ form, name, label, columns }: FieldProps & { columns: readonly RowField[] }): Html {
  const rows = [...rowsIn(form.values.get(name)), ...Array<Record<string, string>>(SPARE_ROWS).fill({})];
  return (
    <fieldset>
      <legend>
        {label}
        <small>Fill a blank row to add one. Clear a row to remove it.</small>
      </legend>
      <Hidden values={[['grid', name], ...columns.map(({ keyField }) => [`columns:${name}`, keyField] as const)]} />
      {rows.map((row, i) => (
        <div class="grid-row">
          {columns.map((column) => (
            <input
              type="text"
              name={verbatim(`cells:${name}`)}
              value={verbatim(row[column.keyField] ?? '')}
              placeholder={column.name}
              aria-label={`${label}, row ${i + 1}, ${column.name}`}
            />
          ))}
        </div>
      ))}
    </fieldset>
  );
}

/** A text box drops line breaks. They are dropped here too, so that an untouched table comes back unchanged. */
function cellOf(columns: readonly string[], rows: readonly string[][]): string {
  const filled = rows
    .map((cells) => cells.map((cell) => cell.replace(/[\r\n]+/g, ' ').trim()))
    .filter((cells) => cells.some(Boolean));
  return JSON.stringify(filled.map((cells) => Object.fromEntries(columns.map((column, i) => [column, cells[i]]))));
}

function rowsIn(cell: string | null): Record<string, string>[] {
  try {
    return z.array(z.record(z.string(), z.string())).parse(JSON.parse(cell ?? ''));
  } catch {
    return [];
  }
}
