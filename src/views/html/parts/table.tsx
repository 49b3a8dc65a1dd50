import type { Child } from 'hono/jsx';
import type { Rate } from '../../../engine/schemas/figures.ts';
import type { Html } from '../render.ts';
import { RateFigure, scaleFor } from './rate.tsx';

type Cell = Child | Rate;

export type Column<Row> = readonly [title: string, cell: (row: Row) => Cell, align?: 'left' | 'right'];

/**
 * The first column names the row. One that no row has a cell for is left out, counts align right, and a column's rates
 * share a scale. On a phone each row becomes a block, labelled from `data-label`.
 */
export function Table<Row>({ rows, columns }: { rows: readonly Row[]; columns: readonly Column<Row>[] }): Html | null {
  const shown = columns.flatMap(([title, cellOf, align]) => {
    const cells = rows.map((row) => cellOf(row));
    const present = cells.filter((cell) => cell !== undefined);
    if (present.length === 0) return [];
    const isRight = align ? align === 'right' : present.every((cell) => typeof cell === 'number');
    return { title, cells, class: isRight ? 'right' : undefined, scale: scaleFor(cells.filter(isRate)) };
  });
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
              {shown.map(({ title, cells, scale, class: alignment }, i) => {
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

function isRate(cell: Cell): cell is Rate {
  return typeof cell === 'object' && cell !== null && 'high' in cell;
}
