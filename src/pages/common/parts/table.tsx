import type { Child } from 'hono/jsx';
import type { Rate } from '../../../engine/schemas/figures.ts';
import { type ColumnOf, fillColumns, isRate } from '../../../views/document/columns.ts';
import type { Html } from '../render.ts';
import { RateFigure, scaleFor } from './rate.tsx';

type PageCell = Child | Rate;

export type PageColumn<Row> = ColumnOf<Row, PageCell>;

/** The first column names the row, and all of a table's rates share a scale. On a phone, `data-label` labels each cell. */
export function Table<Row>({
  rows,
  columns,
}: {
  rows: readonly Row[];
  columns: readonly PageColumn<Row>[];
}): Html | null {
  const shown = fillColumns(rows, columns).map(({ title, cells, align }) => ({
    title,
    cells,
    class: align === 'right' ? align : undefined,
  }));
  const scale = scaleFor(shown.flatMap(({ cells }) => cells.filter(isRate)));
  if (shown.length === 0) return null;
  return (
    <div class="table">
      <table>
        <thead>
          <tr>
            {shown.map((column) => (
              <th scope="col" class={column.class}>
                {column.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((_, row) => (
            <tr>
              {shown.map(({ title, cells, class: alignment }, i) => {
                const cell = cells[row];
                const content = isRate(cell) ? <RateFigure rate={cell} scale={scale} /> : cell;
                if (i === 0) return <th scope="row">{content}</th>;
                return (
                  <td class={alignment} data-label={title}>
                    {(content || content === 0) && <div>{content}</div>}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
