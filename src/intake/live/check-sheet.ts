import { VERDICTS, type Verdict } from '../../engine/schemas/live.ts';
import type { Output, Setup } from '../../engine/setup.ts';
import { quote } from '../../engine/words.ts';
import { LIMITS } from '../../limits.ts';
import { Problems, Refusal } from '../../refusal.ts';
import { isBlank, own, type Row } from '../fields.ts';
import { readRows } from '../formats/read-rows.ts';
import type { Layout, Upload } from '../formats/upload.ts';
import { readerOf } from '../values/readers.ts';
import { type GivenCheck, NO_CHECK_RECORDED } from './read-checks.ts';

// A round goes out as a sheet with these columns empty, and comes back with them filled in.

const ROUTE_COLUMN = 'route_should_be';
const CORRECT = 'correct_';

/** A spreadsheet saves 007 as 7 and a long number as 1.23457E+12. This column repeats such ids behind a `#`, as text. */
export const EXACT_ID_COLUMN = 'exact_id';

export function columnsToFill({ outputs, goldField }: Setup): string[] {
  return ['verdict', ...outputs.map(columnOf), ...(goldField ? [ROUTE_COLUMN] : []), 'note'];
}

/** A row with nothing filled in has not been checked yet, so it is skipped. */
export async function readCheckSheet(setup: Setup, upload: Upload): Promise<GivenCheck[]> {
  const toFill = [...new Set([...columnsToFill(setup), ROUTE_COLUMN])];
  const { rows, lines } = await readRows(upload, layoutOf(setup, toFill), new Set());
  const problems = new Problems();
  const checks = rows.flatMap((row, i): GivenCheck[] => {
    if (toFill.every((column) => isBlank(own(row, column)))) return [];
    const id = textIn(row, EXACT_ID_COLUMN).replace(/^#/, '') || textIn(row, 'id');
    const typed = textIn(row, 'verdict');
    const verdict = verdictIn(typed);
    if (verdict && id) return [{ id, verdict, ...answerIn(row), note: textIn(row, 'note') }];
    const message = id
      ? `the verdict is ${typed ? quote(typed) : 'blank'}. Write fine, needed a person or can't tell.`
      : 'it has no id.';
    problems.add({ code: 'bad_check', message, row: lines?.[i] ?? i + 1, ...(id && { record: id }) });
    return [];
  });
  problems.refuseIfAny(422, NO_CHECK_RECORDED);
  if (checks.length > 0 && checks.length <= LIMITS.roundSize) return checks;
  const detail = `A sheet of checks needs the columns id and verdict, filled in for 1 to ${LIMITS.roundSize} records. This one has ${checks.length}.`;
  throw new Refusal(422, 'bad_check', detail);
}

function layoutOf({ outputs, config }: Setup, toFill: string[]): Layout {
  return {
    idField: 'id',
    fields: ['id', EXACT_ID_COLUMN, ...toFill],
    dateFields: ['id', ...outputs.filter((output) => readerOf(output).takesDates).map(columnOf)],
    amountFields: outputs.filter((output) => readerOf(output).takesAmounts).map(columnOf),
    settings: { decimal: config.input?.key?.decimal },
    textCells: true,
  };
}

/** A column for an output that the config has since lost is passed on too, so that it is refused and not overlooked. */
function answerIn(row: Row): Pick<GivenCheck, 'outputs' | 'route'> {
  const corrected = Object.entries(row).filter(([column, cell]) => column.startsWith(CORRECT) && !isBlank(cell));
  return {
    outputs: Object.fromEntries(corrected.map(([column, cell]) => [column.slice(CORRECT.length), cell])),
    route: textIn(row, ROUTE_COLUMN),
  };
}

/** People type "Can't tell" where a program sends `cant_tell`. */
function verdictIn(typed: string): Verdict | undefined {
  const letters = (text: string): string => text.toLowerCase().replace(/[\s_'’-]/g, '');
  return VERDICTS.find((verdict) => letters(verdict) === letters(typed));
}

function columnOf({ name }: Output): string {
  return CORRECT + name;
}

function textIn(row: Row, column: string): string {
  return String(own(row, column) ?? '').trim();
}
