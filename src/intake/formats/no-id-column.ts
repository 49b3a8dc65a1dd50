import { listSome, quote } from '../../engine/words.ts';
import { Refusal } from '../../refusal.ts';
import { anyFlag } from '../../spelling/flags.ts';
import { numberIn } from '../../spelling/numbers.ts';
import { isBlank } from '../fields.ts';
import { looksLikeAnId } from './names.ts';

/** It carries the names that the table seems to have, so that set-up can read a file before its id is chosen. */
export class NoIdColumn extends Refusal {
  readonly columns: string[];

  constructor(cause: string, topRows: readonly (readonly string[])[], remedy: string) {
    const columns = likelyHeader(topRows);
    super(422, 'no_id_column', `${cause} The columns seem to be ${listSome(columns.map(quote))}. ${remedy}`);
    this.columns = columns;
  }
}

/** A header is about as full as any row. The blank over the index that pandas saves counts as one of its cells. */
function likelyHeader(rows: readonly (readonly string[])[]): string[] {
  const filled = rows.map((cells) => cells.filter((cell) => !isBlank(cell)));
  const sizes = rows.map((cells, row) => filled[row]!.length + Number(isBlank(cells[0])));
  const most = Math.max(0, ...sizes);
  const full = filled.filter((_, row) => sizes[row]! >= Math.max(Math.min(2, most), most - 1));
  return full.find((cells) => cells.some(looksLikeAnId) && !cells.some(isValue)) ?? full[0] ?? [];
}

/** A record's cell can look like an id's name too, as "no" and "wrong number" do. Numbers and flags give such a row away. */
function isValue(cell: string): boolean {
  return numberIn(cell) !== undefined || anyFlag(cell) !== undefined;
}
