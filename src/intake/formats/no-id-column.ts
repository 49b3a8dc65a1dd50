import { listSome, quote } from '../../engine/words.ts';
import { Refusal } from '../../refusal.ts';
import { isBlank } from '../fields.ts';
import { looksLikeAnId } from './names.ts';

/** It carries the names that the table seems to have, so that set-up can read a file before its id is chosen. */
export class NoIdColumn extends Refusal {
  readonly columns: string[];

  constructor(cause: string, topRows: readonly (readonly string[])[], remedy: string) {
    const columns = likelyHeader(topRows.map((cells) => cells.filter((cell) => !isBlank(cell))));
    super(422, 'no_id_column', `${cause} The columns seem to be ${listSome(columns.map(quote))}. ${remedy}`);
    this.columns = columns;
  }
}

/** A header is as full as any row, or one cell short, as it is over the index that pandas saves. */
function likelyHeader(rows: string[][]): string[] {
  const most = Math.max(0, ...rows.map((cells) => cells.length));
  const full = rows.filter((cells) => cells.length >= Math.max(Math.min(2, most), most - 1));
  return full.find((cells) => cells.some(looksLikeAnId)) ?? full[0] ?? [];
}
