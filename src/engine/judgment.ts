import type { Outcome } from './codes.ts';
import { type Decision, decide } from './decision.ts';
import { memoize } from './maps.ts';
import { outcomeOf } from './outcome.ts';
import { readSlots, renamesValues } from './outputs/equivalents.ts';
import { ALL_RIGHT } from './outputs/matching.ts';
import type { Compared, IsInKey, Match, Output } from './outputs/output.ts';
import { matchValues, showValue, typeOf } from './outputs/types.ts';
import { answersTo } from './pairing.ts';
import { type Key, type KeyRecord, NONE, type Run, valuesIn } from './records.ts';
import { type ExpectedRoute, expectedRouteOf, goldNamesCount } from './routes.ts';
import type { Fault } from './schemas/report.ts';
import type { Setup } from './setup.ts';

/** Every figure, in every format, is a count over these judgments, of which each record has one. */
export interface Judged extends Decision, ExpectedRoute {
  answer: KeyRecord;
  /** These are the key's slots after equivalents and declines have been applied. */
  slots: KeyRecord['slots'];
  matches: readonly Match[];
  /** All of a run's judgments share this one look-up. */
  isInKey: IsInKey;
  /** It is a copy, and the record that it repeats was dropped. */
  primaryDropped: boolean;
  /** A copy of it went out, or to a person. */
  copyWentOn: boolean;
  /** It would be a silent error if it went out, wherever it did go. */
  unfit: boolean;
  /** The key says that it should go out or go to a person, and not be dropped. */
  wanted: boolean;
  outcome: Outcome;
}

/** Raise this whenever a stored run could get another result or report. Stored ones are then worked out again. */
export const JUDGING_VERSION = 3;

/** Every record of the run must be in the key. Pass the whole key even for part of a run, since it is read as a whole. */
export function judgeRun(setup: Setup, key: Key, run: Run): Judged[] {
  return judgeOn(setup, key)(run);
}

/** Reads the key once, for judging several runs on it. */
export function judgeOn(setup: Setup, key: Key): (run: Run) => Judged[] {
  const namesCount = goldNamesCount({ setup, key });
  // Gathering an output's values walks the whole key, and every wrong value asks for them.
  const valuesOf = memoize((output: Output) => valuesInKey(output, key));
  const isInKey: IsInKey = (output, value) => valuesOf(output).has(value);
  return (run) => {
    const answers = answersTo(key, run) as KeyRecord[];
    const { dropped, copied } = followDuplicates(setup, run, answers);
    return run.map((record, i) => {
      const answer = answers[i]!;
      const { values, went, gate, underFloor } = decide(setup, record);
      const { expectedRoute, expected, counted, misrouted } = expectedRouteOf(setup, record, answer, namesCount);
      const slots = slotsOf(setup, answer);
      return conclude(setup, {
        record,
        values,
        went,
        gate,
        underFloor,
        expectedRoute,
        expected,
        counted,
        misrouted,
        answer,
        slots,
        matches: setup.outputs.map((output) => matchOf(output, values, slots)),
        isInKey,
        primaryDropped: answer.duplicateOf !== null && dropped.has(answer.duplicateOf),
        copyWentOn: copied.has(record.id),
        unfit: false,
        wanted: false,
        outcome: 'left_out',
      });
    });
  };
}

/** Gives the judgment that a record would have had with other values, or with other slots in the key. */
export function judgeAgain(setup: Setup, judged: Judged, change: Partial<Pick<Judged, 'values' | 'slots'>>): Judged {
  const { values = judged.values, slots = judged.slots } = change;
  // Matching rows or long text is slow, so an output that did not change keeps its match.
  const isSame = (i: number): boolean => values[i] === judged.values[i] && slots[i] === judged.slots[i];
  const matches = setup.outputs.map((output, i) => (isSame(i) ? judged.matches[i]! : matchOf(output, values, slots)));
  return conclude(setup, { ...judged, values, slots, matches });
}

export function comparedIn({ values, slots, matches }: Comparable, { index }: Output): Compared {
  const { wrong, missing } = matches[index]!;
  return { values: values[index]!, slots: slots[index]!, wrong, missing };
}

/** Faults are worked out when asked for. Kept on every record, they would be most of a badly wrong run's memory. */
export function faultsOf(setup: Setup, judged: Comparable): Fault[] {
  return setup.outputs.flatMap((output) =>
    faultsIn(output, judged).map((fault) => ({ ...fault, value: showValue(output, fault.value) })),
  );
}

/** A failed call or a dropped duplicate says nothing of how good the values are. */
export function isScored({ record, went }: Decision): boolean {
  return !record.failed && went !== 'exclude';
}

type Comparable = Pick<Judged, 'values' | 'slots' | 'matches' | 'isInKey'>;

function matchOf(output: Output, values: Judged['values'], slots: Judged['slots']): Match {
  return matchValues(output, values[output.index]!, slots[output.index]!);
}

/**
 * Fills in what follows from the rest of a judgment: whether it is unfit or wanted, and its outcome. The caller gives
 * placeholders for these, because one object literal with every field is much faster to make than a merge of two.
 */
function conclude(setup: Setup, judged: Judged): Judged {
  const { expected, counted, misrouted, slots, went } = judged;
  const wrongRoute = misrouted || (counted !== null && counted !== 'auto');
  judged.unfit =
    wrongRoute || (setup.valuesCount && setup.outputs.some((output) => faultsIn(output, judged).length > 0));
  judged.wanted = expected === null ? !keyDeclines(setup, slots) : expected === 'auto' || expected === 'review';
  judged.outcome = outcomeOf(setup, judged, went);
  return judged;
}

function faultsIn(output: Output, judged: Comparable): readonly Fault[] {
  const gaveWhatWasDue = judged.matches[output.index] === ALL_RIGHT && judged.slots[output.index]!.length > 0;
  if (gaveWhatWasDue || output.isRoute) return NONE;
  return typeOf(output).faults(output, comparedIn(judged, output), judged.isInKey);
}

function slotsOf({ outputs }: Setup, { slots }: KeyRecord): KeyRecord['slots'] {
  return outputs.some(renamesValues) ? outputs.map((output) => readSlots(output, slots[output.index]!)) : slots;
}

function valuesInKey(output: Output, key: Key): Set<string> {
  const values = new Set<string>();
  for (const { slots } of key) for (const value of valuesIn(readSlots(output, slots[output.index]!))) values.add(value);
  return values;
}

function keyDeclines({ outputs }: Setup, slots: KeyRecord['slots']): boolean {
  const declinable = outputs.filter((output) => output.canDecline);
  return declinable.length > 0 && declinable.every(({ index }) => slots[index]!.length === 0);
}

function followDuplicates(setup: Setup, run: Run, answers: Key): { dropped: Set<string>; copied: Set<string> } {
  const dropped = new Set<string>();
  const copied = new Set<string>();
  if (answers.every(({ duplicateOf }) => duplicateOf === null)) return { dropped, copied };
  run.forEach(({ id, route }, i) => {
    const went = setup.classes.get(route);
    const primary = answers[i]!.duplicateOf;
    if (went === 'exclude') dropped.add(id);
    else if (primary !== null && went !== 'block') copied.add(primary);
  });
  return { dropped, copied };
}
