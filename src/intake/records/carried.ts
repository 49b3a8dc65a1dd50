import { subjectOf } from '../../engine/keys/rulings.ts';
import { readSlots } from '../../engine/outputs/equivalents.ts';
import { gradedFields } from '../../engine/reading.ts';
import { type KeyRecord, NONE, type Slot } from '../../engine/records.ts';
import { firstName, type Output, type Setup } from '../../engine/setup.ts';
import { looseId } from '../../spelling/text.ts';
import { type FieldReader, fieldReader, isBlank, overlap, type Row } from '../fields.ts';
import { expectedReader, goldRouteReader, readDuplicateOf } from './answers.ts';
import type { Clerk } from './clerk.ts';
import { meantBy } from './duplicates.ts';
import { digestInput } from './inputs.ts';

/** The values that rulings have put in the key, as `subjectOf` names them. */
export type AddedByRulings = ReadonlySet<string>;

const AMOUNT = /^(-?\d+)(?:[.,](\d\d?))?$/;

interface Carried {
  /** The fields that differ from the frozen record. */
  changed: readonly string[];
  inputsChecked: boolean;
}

/** Undefined when what the row holds does not count as carrying the field. */
type Agrees = (raw: unknown, frozen: KeyRecord) => boolean | undefined;

interface Check {
  field: string;
  read: FieldReader;
  agrees: Agrees;
}

/**
 * Compares the inputs and answers that a run's row carries with the frozen record. The clerk reads them as a key's,
 * and its objections are never shown: what it cannot read has changed.
 */
export function carriedChecker(
  clerk: Clerk,
  setup: Setup,
  ruled: AddedByRulings,
  tabular: boolean,
): (row: Row, frozen: KeyRecord) => Carried {
  const runsOwn = [setup.idField, ...gradedFields(setup)];
  const check = (field: string | undefined, agrees: Agrees): Check[] =>
    field === undefined || runsOwn.some((name) => overlap(name, field))
      ? []
      : [{ field, read: fieldReader(field), agrees }];
  const { inputFields, goldField, outputs, config } = setup;
  const inputs = inputFields.flatMap((field, i) => check(field, sameInput(clerk, field, i, tabular)));
  const answers = [
    ...check(goldField, sameRoute(clerk, setup)),
    ...outputs.flatMap((output) => check(output.keyField, sameAnswer(clerk, output, ruled))),
  ];
  const marks = check(config.duplicate_of_field, sameMark(clerk, config.duplicate_of_field!));

  let changed: readonly string[] = NONE;
  const countCarried = (checks: Check[], row: Row, frozen: KeyRecord): number => {
    let carried = 0;
    for (let i = 0; i < checks.length; i++) {
      const { field, read, agrees } = checks[i]!;
      const objections = clerk.problems.count;
      const agreed = agrees(read(row), frozen);
      if (agreed === undefined) continue;
      carried++;
      if (!agreed || clerk.problems.count > objections) changed = [...changed, field];
    }
    return carried;
  };

  return (row, frozen) => {
    changed = NONE;
    const carriedInputs = countCarried(inputs, row, frozen);
    // Without other answers beside it, a duplicate mark is the workflow's own finding.
    if (countCarried(answers, row, frozen) > 0) countCarried(marks, row, frozen);
    return { changed, inputsChecked: carriedInputs > 0 && carriedInputs === inputFields.length };
  };
}

/** A table has a blank cell where JSON would leave the field out. An input that was frozen blank agrees with either. */
function sameInput(clerk: Clerk, field: string, index: number, tabular: boolean): Agrees {
  const blank = digestInput(clerk, '', field);
  return (raw, { inputs }) => {
    if (raw === undefined || raw === null) return inputs[index] === blank || undefined;
    const digest = digestInput(clerk, raw, field);
    if (digest === inputs[index]) return true;
    if (tabular && digest === blank) return undefined;
    return otherSpellings(raw).some((text) => digestInput(clerk, text, field) === inputs[index]);
  };
}

/** One amount is 12.5 in JSON, 12,50 in a sheet and, if whole, 12.0 from pandas. 007 and 1,250 are left as they are. */
function otherSpellings(raw: unknown): string[] {
  const [, whole, digits = ''] = (typeof raw !== 'object' && AMOUNT.exec(String(raw).trim())) || [];
  if (whole === undefined) return [];
  const fraction = digits.replace(/0+$/, '');
  const fractions = [fraction, fraction.padEnd(1, '0'), fraction.padEnd(2, '0')];
  return fractions.flatMap((part) => (part === '' ? whole : [`${whole}.${part}`, `${whole},${part}`]));
}

function sameRoute(clerk: Clerk, setup: Setup): Agrees {
  const read = goldRouteReader(clerk, setup);
  return (raw, frozen) => (isBlank(raw) ? undefined : read(raw) === frozen.route);
}

function sameMark(clerk: Clerk, field: string): Agrees {
  return (raw, { duplicateOf }) => {
    if (raw === undefined) return undefined;
    const mark = readDuplicateOf(clerk, raw, field);
    return mark === duplicateOf || looseId(meantBy(mark ?? '') ?? '') === looseId(duplicateOf ?? '');
  };
}

function sameAnswer(clerk: Clerk, output: Output, ruled: AddedByRulings): Agrees {
  const read = expectedReader(clerk, output);
  return (raw, frozen) => {
    const isAbsent = output.type === 'set' ? raw === undefined || raw === null : isBlank(raw);
    if (isAbsent) return undefined;
    return listsExactly(raw, frozen.slots[output.index]!) || sameSlots(output, read(raw), frozen, ruled);
  };
}

/** The usual case, which needs no reading. */
function listsExactly(raw: unknown, slots: readonly Slot[]): boolean {
  if (!Array.isArray(raw) || raw.length !== slots.length) return false;
  for (let i = 0; i < slots.length; i++) if (!raw.includes(slots[i])) return false;
  return true;
}

function sameSlots(output: Output, carried: readonly Slot[], frozen: KeyRecord, ruled: AddedByRulings): boolean {
  const expected = frozen.slots[output.index]!;
  if (carried.length === expected.length && carried.every((slot, i) => slot === expected[i])) return true;
  const isRuled = (slot: Slot): boolean =>
    typeof slot === 'string' && ruled.has(subjectOf(frozen.id, output.name, firstName(output, slot)));
  const unruled = (slots: readonly Slot[]): string =>
    JSON.stringify(readSlots(output, slots).filter((slot) => !isRuled(slot)));
  return unruled(carried) === unruled(expected);
}
