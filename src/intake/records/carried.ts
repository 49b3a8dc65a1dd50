import { readSlots } from '../../engine/evidence.ts';
import { gradedFields } from '../../engine/reading.ts';
import type { KeyRecord, Slot } from '../../engine/records.ts';
import { firstName, type Output, type Rules } from '../../engine/rules.ts';
import { subjectOf } from '../../engine/several-runs/rulings.ts';
import { type FieldReader, fieldReader, type Row } from '../fields.ts';
import { readDuplicateOf, readExpected, readGoldRoute } from './answers.ts';
import { type Clerk, isBlank } from './clerk.ts';
import { digestInput } from './inputs.ts';

/** The values that rulings have put in the key, as `subjectOf` names them. */
export type Ruled = ReadonlySet<string>;

export interface Carried {
  /** The fields that differ from the frozen record. */
  changed: string[];
  inputsChecked: boolean;
}

interface Check {
  field: string;
  read: FieldReader;
  /** Undefined when the row does not carry the field. */
  agrees: (raw: unknown, frozen: KeyRecord) => boolean | undefined;
}

/**
 * Compares the inputs and answers that a run's row carries with the frozen record. The clerk reads them as a key's,
 * and its objections are never shown: what it cannot read has changed.
 */
export function carriedChecker(clerk: Clerk, rules: Rules, ruled: Ruled): (row: Row, frozen: KeyRecord) => Carried {
  const runsOwn = new Set([rules.idField, ...gradedFields(rules)]);
  const check = (field: string | undefined, agrees: Check['agrees']): Check[] =>
    field === undefined || runsOwn.has(field) ? [] : [{ field, read: fieldReader(field), agrees }];
  const inputs = rules.inputFields.flatMap((field, i) =>
    check(field, (raw, frozen) => digestInput(clerk, raw, field) === frozen.inputs[i]),
  );
  const answers = [
    ...check(rules.goldField, (raw, frozen) =>
      isBlank(raw) ? undefined : readGoldRoute(clerk, rules, raw) === frozen.route,
    ),
    ...rules.outputs.flatMap((output) =>
      check(output.keyField, (raw, frozen) =>
        raw === null || (output.type !== 'set' && isBlank(raw))
          ? undefined
          : sameAnswer(output, readExpected(clerk, output, raw), frozen, ruled),
      ),
    ),
  ];
  const duplicateField = rules.config.duplicate_of_field;
  const marks = check(
    duplicateField,
    (raw, frozen) => readDuplicateOf(clerk, raw, duplicateField!) === frozen.duplicateOf,
  );

  return (row, frozen) => {
    const changed: string[] = [];
    const countCarried = (checks: Check[]): number => {
      let carried = 0;
      for (const { field, read, agrees } of checks) {
        const raw = read(row);
        const objections = clerk.problems.count;
        const agreed = raw === undefined ? undefined : agrees(raw, frozen);
        if (agreed === undefined) continue;
        carried++;
        if (!agreed || clerk.problems.count > objections) changed.push(field);
      }
      return carried;
    };
    const carriedInputs = countCarried(inputs);
    // Without other answers beside it, a duplicate mark is the workflow's own finding.
    if (countCarried(answers) > 0) countCarried(marks);
    return { changed, inputsChecked: carriedInputs > 0 && carriedInputs === rules.inputFields.length };
  };
}

function sameAnswer(output: Output, carried: readonly Slot[], frozen: KeyRecord, ruled: Ruled): boolean {
  const expected = frozen.slots[output.index]!;
  if (carried.length === expected.length && carried.every((slot, i) => slot === expected[i])) return true;
  const isRuled = (slot: Slot): boolean =>
    typeof slot === 'string' && ruled.has(subjectOf(frozen.id, output.name, firstName(output, slot)));
  const unruled = (slots: readonly Slot[]): string =>
    JSON.stringify(readSlots(output, slots).filter((slot) => !isRuled(slot)));
  return unruled(carried) === unruled(expected);
}
