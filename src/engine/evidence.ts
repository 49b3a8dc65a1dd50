import type { RouteClass } from './codes.ts';
import { faultsOf } from './faults.ts';
import { pairUp } from './pairing.ts';
import {
  type Key,
  type KeyRecord,
  mergeRepeats,
  NONE,
  type Run,
  type RunRecord,
  type Slot,
  type Stated,
  tidySlots,
} from './records.ts';
import { firstName, type Output, type Setup } from './setup.ts';

/** What the judging reads, before any of it is compared. */
interface Exhibit {
  record: RunRecord;
  answer: KeyRecord;
  /** The record's values and the key's slots, with equivalents and declines applied. */
  values: RunRecord['values'];
  slots: KeyRecord['slots'];
  /** It is a copy, and the record that it repeats was dropped. */
  primaryDropped: boolean;
  /** A copy of it went out, or to a person. */
  copyWentOn: boolean;
}

/** All that is known of a record, wherever it went. A what-if reroutes records and keeps their evidence. */
export interface Evidence extends Exhibit {
  expected: RouteClass | null;
  /** The expected class, where it counts toward the outcome. */
  counted: RouteClass | null;
  unfit: boolean;
  wanted: boolean;
  /** The lowest confidence that a set value was applied at. */
  weakestApplied: number;
}

/** Every record of the run must be in the key. */
export function gatherEvidence(setup: Setup, key: Key, run: Run): Evidence[] {
  const answers = pairUp(key, run).answers as KeyRecord[];
  const { dropped, copied } = followDuplicates(setup, run, answers);
  const asStored = setup.outputs.every((output) => output.equivalents.size === 0 && output.declines.size === 0);
  return run.map((record, i) => {
    const answer = answers[i]!;
    return weigh(setup, {
      record,
      answer,
      values: asStored
        ? record.values
        : setup.outputs.map((output) => readValues(output, record.values[output.index]!)),
      slots: asStored ? answer.slots : setup.outputs.map((output) => readSlots(output, answer.slots[output.index]!)),
      primaryDropped: answer.duplicateOf !== null && dropped.has(answer.duplicateOf),
      copyWentOn: copied.has(record.id),
    });
  });
}

/** Compares an exhibit's values with its slots. To try other values or slots, pass evidence with them swapped in. */
export function weigh(setup: Setup, { record, answer, values, slots, primaryDropped, copyWentOn }: Exhibit): Evidence {
  const isCopy = answer.duplicateOf !== null;
  const expected = isCopy ? 'exclude' : answer.route === null ? null : setup.classes.get(answer.route)!;
  const counted = isCopy || setup.routeCounts ? expected : null;
  const unfit =
    (counted !== null && counted !== 'auto') || (setup.valuesCount && faultsOf(setup, values, slots).length > 0);
  const wanted = expected === null ? !keyDeclines(setup, slots) : expected === 'auto' || expected === 'review';
  return {
    record,
    answer,
    values,
    slots,
    primaryDropped,
    copyWentOn,
    expected,
    counted,
    unfit,
    wanted,
    weakestApplied: weakestApplied(setup, values),
  };
}

export function readSlots(output: Output, slots: readonly Slot[]): readonly Slot[] {
  const rename = (value: string): string => firstName(output, value);
  const renamed =
    output.equivalents.size === 0
      ? slots
      : tidySlots(slots.map((slot) => (typeof slot === 'string' ? rename(slot) : slot.map(rename))));
  return output.declines.has(renamed[0] as string) ? NONE : renamed;
}

function readValues(output: Output, values: readonly Stated[]): readonly Stated[] {
  if (!values.some(({ value }) => output.equivalents.has(value) || output.declines.has(value))) return values;
  return mergeRepeats(
    values.map((stated) => {
      const value = firstName(output, stated.value);
      return output.declines.has(value) ? { ...stated, value, applied: false, declined: true } : { ...stated, value };
    }),
  );
}

function weakestApplied({ outputs }: Setup, values: RunRecord['values']): number {
  let weakest = 1;
  for (let i = 0; i < outputs.length; i++)
    if (outputs[i]!.type === 'set') weakest = values[i]!.reduce(lowerIfApplied, weakest);
  return weakest;
}

function lowerIfApplied(weakest: number, { applied, confidence }: Stated): number {
  return applied && confidence !== null && confidence < weakest ? confidence : weakest;
}

function keyDeclines(setup: Setup, slots: KeyRecord['slots']): boolean {
  return (
    setup.outputs.some((output) => output.canDecline) &&
    setup.outputs.every((output) => !output.canDecline || slots[output.index]!.length === 0)
  );
}

function followDuplicates(setup: Setup, run: Run, answers: Key): { dropped: Set<string>; copied: Set<string> } {
  const dropped = new Set<string>();
  const copied = new Set<string>();
  if (setup.config.duplicate_of_field === undefined) return { dropped, copied };
  run.forEach((record, i) => {
    const went = setup.classes.get(record.route);
    const primary = answers[i]!.duplicateOf;
    if (went === 'exclude') dropped.add(record.id);
    else if (primary !== null && went !== 'block') copied.add(primary);
  });
  return { dropped, copied };
}
