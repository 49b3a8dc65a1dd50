import { answerTo } from '../../engine/pairing.ts';
import type { Key } from '../../engine/records.ts';
import type { Setup } from '../../engine/setup.ts';
import { Refusal } from '../../refusal.ts';
import { fieldReader, isBlank } from '../fields.ts';
import { isIndexHeading } from '../formats/names.ts';
import { isRunsOwn } from './carried-answers.ts';
import type { Sheet } from './sheet.ts';

// pandas and R number the rows of any table that has no ids. Two such files meet record by record only if their rows
// were numbered in the same order, and the numbers cannot show that.

const ROW_NUMBER = /^(0|[1-9]\d*)$/;
const CAUSE = 'This file has no id column, and its unnamed first column only numbers the rows.';
const IF_IDS = "If those numbers really are the records' ids, give that column the id's name.";

/**
 * Gives the ids, if they come from an unnamed index of whole numbers. A config that names that column has vouched for
 * it.
 */
function numbersInIndex({ idFields }: Setup, { notes, rows, side }: Sheet): string[] | undefined {
  const field = idFields[side][0]!;
  if (!notes.has('index_as_id') || isIndexHeading(field)) return undefined;
  const ids = rows.map(fieldReader(field)).map(String);
  return ids.every((id) => ROW_NUMBER.test(id)) ? ids : undefined;
}

function idsCountTheRows(setup: Setup, sheet: Sheet): boolean {
  return numbersInIndex(setup, sheet)?.every((id) => Number(id) <= sheet.rows.length) ?? false;
}

/** A numbered run must have the key's inputs or its answers, because checking those against the key also checks the order. */
export function refuseUncheckedRowNumbers(setup: Setup, sheet: Sheet): void {
  if (!idsCountTheRows(setup, sheet)) return;
  const answerFields = [setup.goldField ?? [], setup.outputs.map((output) => output.keyField)].flat();
  const carries = (field: string): boolean =>
    !isRunsOwn(setup, field) && !sheet.rows.map(fieldReader(field)).every(isBlank);
  if ([setup.inputFields, answerFields].some((fields) => fields.length > 0 && fields.every(carries))) return;
  throw rowNumbersRefusal(
    "If they are in another order than the key's, records would be graded on each other's answers. Add each record's id, or its input.",
  );
}

/** A table that has been filtered has gaps in its numbers, so any number that the key already has is enough to refuse. */
export function refuseAddedRowNumbers(setup: Setup, sheet: Sheet, key: Key): void {
  if (numbersInIndex(setup, sheet)?.some((id) => answerTo(key, id)))
    throw rowNumbersRefusal(
      "Its rows would replace the key's records of the same numbers. Give each an id of its own.",
    );
}

export function refuseLiveRowNumbers(setup: Setup, sheet: Sheet): void {
  if (idsCountTheRows(setup, sheet))
    throw rowNumbersRefusal(
      "The next file's records would have the same numbers, and be refused. Give each an id of its own.",
    );
}

function rowNumbersRefusal(danger: string): Refusal {
  return new Refusal(422, 'row_numbers_as_ids', `${CAUSE} ${danger} ${IF_IDS}`);
}
