import type { Child } from 'hono/jsx';
import type { Rate } from '../../../engine/schemas/figures.ts';
import { type ColumnOf, fillColumns, isRate } from '../../../views/document/columns.ts';
import type { Html } from '../render.ts';
import { RateFigure, scaleFor } from './rate.tsx';

type PageCell = Child | Rate;

export type PageColumn<Row> = ColumnOf<Row, PageCell>;

interface TableProps<Row> {
  rows: readonly Row[];
  columns: readonly PageColumn<Row>[];
}

/** The first column names the row, and all of a table's rates share a scale. On a phone, `data-label` labels each cell. */
export function Table<Row>({ rows, columns }: TableProps<Row>): Html | null {
  const shown = fillColumns(rows, columns);
  const scale = scaleFor(shown.flatMap(({ cells }) => cells.filter(isRate)));
  const draw = (cell: PageCell): Child => (isRate(cell) ? <RateFigure rate={cell} scale={scale} /> : cell);
  const [first, ...others] = shown;
  if (!first) return null;
  return (
    <div class="table">
      <table>
        <thead>
          <tr>
            {shown.map((column) => (
              <th scope="col" class={column.align === 'right' ? 'right' : undefined}>
                {column.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((_, row) => (
            <tr>
              <th scope="row">{draw(first.cells[row])}</th>
              {others.map((column) => (
                <td class={column.align === 'right' ? 'right' : undefined} data-label={column.title}>
                  {unlessBlank(draw(column.cells[row]))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The stylesheet hides an empty cell on a phone, so a blank one must hold no element. */
function unlessBlank(content: Child): Child {
  return (content || content === 0) && <div>{content}</div>;
}
