import { quote } from '../../engine/words.ts';
import { Problems } from '../../refusal.ts';
import { isBlank, type Row } from '../fields.ts';
import { checkTableSize } from './bounds.ts';
import type { ColumnTree, Plan } from './columns.ts';

/** A short row still walks every flattened name of its header, so this many steps count as one cell. */
const STEPS_PER_CELL = 4;

/** Builds the rows of one upload from their cells, putting flattened names back together. */
export class RowBuilder {
  readonly problems = new Problems();
  readonly flattened = new Set<string>();
  #keptCells = 0;
  #steps = 0;
  #statedTwice = false;

  build({ blankRow, plain, flattened, steps }: Plan, cells: readonly unknown[], line: number): Row {
    const row = { ...blankRow };
    for (const { name, column } of plain) if (column < cells.length) row[name] = cells[column];
    for (const { name, tree } of flattened) {
      this.flattened.add(name);
      this.#statedTwice = false;
      row[name] = this.#value(tree, cells) ?? (tree.items.length > 0 ? [] : '');
      if (this.#statedTwice) this.#reportStatedTwice(name, line);
    }
    this.#keptCells += plain.length + flattened.length;
    this.#steps += steps;
    checkTableSize(this.#keptCells, 'keptCells');
    checkTableSize(this.#steps / STEPS_PER_CELL, 'cells');
    return row;
  }

  refuseIfAny(lead = 'Some rows cannot be read.'): void {
    this.problems.refuseIfAny(422, lead);
  }

  /** A value whose cells are all blank is undefined. */
  #value(tree: ColumnTree, cells: readonly unknown[]): unknown {
    const cell = tree.column === undefined ? undefined : cells[tree.column];
    let value = isBlank(cell) ? undefined : cell;
    if (tree.items.length > 0) value = this.#either(value, this.#list(tree, cells));
    if (tree.parts.length > 0) value = this.#either(value, this.#object(tree, cells));
    if (value !== undefined) this.#keptCells++;
    return value;
  }

  #list({ items }: ColumnTree, cells: readonly unknown[]): unknown[] | undefined {
    const list = items.map(([, item]) => this.#value(item, cells)).filter((item) => item !== undefined);
    // `filter` leaves room for 17 items, which at the limit of cells is more memory than there is. A copy has none.
    return list.length > 0 ? list.slice() : undefined;
  }

  #object({ parts }: ColumnTree, cells: readonly unknown[]): Row | undefined {
    let object: Row | undefined;
    for (const [name, part] of parts) {
      const value = this.#value(part, cells);
      if (value === undefined || name === '__proto__') continue;
      object ??= {};
      object[name] = value;
    }
    return object;
  }

  #either(own: unknown, flattened: unknown): unknown {
    if (flattened === undefined) return own;
    if (own !== undefined && !isEmptyList(own)) this.#statedTwice = true;
    return flattened;
  }

  #reportStatedTwice(field: string, row: number): void {
    const message = `${quote(field)} is filled in twice, as a whole and in flattened columns. Keep one of the two.`;
    this.problems.add({ code: 'field_stated_twice', message, row, field });
  }
}

function isEmptyList(cell: unknown): boolean {
  return Array.isArray(cell) ? cell.length === 0 : typeof cell === 'string' && cell.trim() === '[]';
}
