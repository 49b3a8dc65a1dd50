import { readSlots } from '../../engine/outputs/equivalents.ts';
import { meaningOf } from '../../engine/outputs/types.ts';
import { gradedFields } from '../../engine/reading.ts';
import { describeSlot, type KeyRecord, type Slot } from '../../engine/records.ts';
import type { Output, Setup } from '../../engine/setup.ts';
import type { Problem } from '../../refusal.ts';
import { looseId } from '../../spelling/text.ts';
import { optionalReader, type Source, sourceOf } from '../cells/column.ts';
import { fieldReader, isBlank, overlap } from '../fields.ts';
import { answerReader, goldRouteReader, readDuplicateOf } from './answers.ts';
import { meantBy } from './duplicates.ts';
import type { Entry } from './ids.ts';
import { hasField, type Sheet } from './sheet.ts';

// A run's file may hold the key's answers too. They are read as a key's would be, and compared with the frozen ones.

/** This is one field of the key that a run's row may carry. */
interface Carried {
  field: string | undefined;
  isAbsent: (raw: unknown) => boolean;
  /** What cannot be read does not agree. */
  agrees: (entry: Entry, frozen: KeyRecord) => boolean;
}

/** Gives a problem for each row that differs from its frozen record, and from every other form that is allowed. */
export function changedAnswers(
  setup: Setup,
  sheet: Sheet,
  entries: readonly Entry[],
  frozenRecords: readonly (KeyRecord | undefined)[],
  otherForms?: ReadonlyMap<string, readonly KeyRecord[]>,
): Problem[] {
  // This source has its own problems and notes, which nobody is shown.
  const source = { ...sourceOf(setup, 'key', sheet.tabular), flattened: sheet.flattened };
  const isCarried = ({ field }: Carried): boolean => hasField(sheet, field) && !isRunsOwn(setup, field!);
  const candidates = [carriedRoute(source, setup), ...setup.outputs.map((output) => carriedAnswer(source, output))];
  const carried = candidates.filter(isCarried);
  if (carried.length === 0) return [];
  const answersIn = finder(carried);
  const marksIn = finder([carriedMark(source, setup)].filter(isCarried));
  return entries.flatMap((entry, i) => {
    const frozen = frozenRecords[i];
    const answers = answersIn(entry);
    // Without other answers beside it, a duplicate mark is the workflow's own finding.
    if (!frozen || answers.length === 0) return [];
    const forms = [frozen, ...(otherForms?.get(frozen.id) ?? [])];
    const changed = [...answers, ...marksIn(entry)]
      .filter(({ agrees }) => !forms.some((form) => agrees(entry, form)))
      .map(({ field }) => field!);
    return changed.length === 0 ? [] : keyChanged(changed, entry, sheet);
  });
}

/** A field that the run writes into holds the workflow's work, so it cannot be checked against the key. */
export function isRunsOwn(setup: Setup, field: string): boolean {
  return [...setup.idFields.run, ...gradedFields(setup)].some((own) => overlap(own, field));
}

export function keyChanged(fields: readonly string[], { id, line }: Entry, { notes }: Sheet): Problem {
  const ofIndex = notes.has('index_as_id')
    ? " If the unnamed first column only numbers the rows, they may just be in another order: add each record's id."
    : '';
  const remedy = `Run the workflow on the frozen records, or post the key again with a reason.${ofIndex}`;
  const message = `${fields.join(' and ')} changed since the key was frozen. ${remedy}`;
  return { code: 'key_changed', message, record: id, row: line, field: fields[0] };
}

function finder(carried: Carried[]): (entry: Entry) => Carried[] {
  const readers = carried.map(({ field }) => fieldReader(field));
  return ({ row }) => carried.filter(({ isAbsent }, i) => !isAbsent(readers[i]!(row)));
}

function carriedRoute(source: Source, setup: Setup): Carried {
  const routeIn = goldRouteReader(source, setup);
  return { field: setup.goldField, isAbsent: isBlank, agrees: (entry, frozen) => routeIn(entry) === frozen.route };
}

function carriedMark(source: Source, { config: { duplicate_of_field: field } }: Setup): Carried {
  const markIn = optionalReader(source, field, readDuplicateOf);
  return {
    field,
    isAbsent: (raw) => raw === undefined,
    agrees(entry, { duplicateOf }) {
      const mark = markIn(entry);
      if (mark === undefined) return false;
      return mark === duplicateOf || looseId(meantBy(mark ?? '') ?? '') === looseId(duplicateOf ?? '');
    },
  };
}

function carriedAnswer(source: Source, output: Output): Carried {
  const slotsIn = answerReader(source, output);
  return {
    field: output.keyField,
    // A blank cell is an answer for a list: it says that there are no values.
    isAbsent: output.holds === 'list' ? (raw) => raw === undefined || raw === null : isBlank,
    agrees(entry, frozen) {
      const slots = slotsIn(entry);
      return slots !== undefined && sameSlots(output, slots, frozen);
    },
  };
}

function sameSlots(output: Output, carried: readonly Slot[], frozen: KeyRecord): boolean {
  const expected = frozen.slots[output.index]!;
  if (carried.length === expected.length && carried.every((slot, i) => slot === expected[i])) return true;
  const meanings = (slots: readonly Slot[]): string =>
    JSON.stringify(
      readSlots(output, slots)
        .map((slot) => meaningOf(output, describeSlot(slot), 'key'))
        .sort(),
    );
  return meanings(carried) === meanings(expected);
}
