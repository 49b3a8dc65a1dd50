import { PLACEHOLDER, UNDECIDED } from '../../spelling/placeholders.ts';
import type { Judged } from '../judgment.ts';
import { memoize } from '../maps.ts';
import { isAllRight } from '../outputs/matching.ts';
import { isInConfig, type OtherReading, type Output } from '../outputs/output.ts';
import { typeOf } from '../outputs/types.ts';
import { describeSlot } from '../records.ts';
import type { Message } from '../schemas/figures.ts';
import { plural, quote } from '../words.ts';

// Some values are wrong if they are read as written, and right if they are read as their tool or their author meant them.
// Only the user can tell which, so they count as wrong and the report names the likely cause.

/** This has both sides of a record on which they differ. A side with no value is empty. */
interface Difference {
  id: string;
  sent: string;
  expected: string;
}

interface Cause {
  explains(difference: Difference): boolean;
  advice: string;
}

const MOST_EXAMPLES = 3;

export function twoReadings(output: Output, scored: readonly Judged[]): Message[] {
  if (output.holds !== 'one') return [];
  const differences = scored
    .filter(({ matches }) => !isAllRight(matches[output.index]!))
    .map((judged) => sidesOf(output, judged));
  const ofType = (typeOf(output).otherReadings ?? []).map((reading) => otherReadingCause(output, reading));
  return [placeholderCause(output, scored), ...ofType].flatMap(({ explains, advice }) => {
    const found = differences.filter(explains);
    if (found.length === 0) return [];
    const message = `In ${plural(found.length, 'record')}, ${output.name} counts as wrong and may not be: ${examplesOf(found)}. ${advice}`;
    return { code: 'values_ambiguous', message };
  });
}

function sidesOf({ index }: Output, { record, answer }: Judged): Difference {
  const [slot] = answer.slots[index]!;
  return { id: record.id, sent: record.values[index]![0]?.value ?? '', expected: slot ? describeSlot(slot) : '' };
}

function placeholderCause(output: Output, scored: readonly Judged[]): Cause {
  // A placeholder that both the key and the run use, in any letter case, is a real answer to them.
  const isShared = memoize((value: string) => {
    const isUsedBy = (side: 'sent' | 'expected'): boolean =>
      scored.some((judged) => sidesOf(output, judged)[side].toLowerCase() === value.toLowerCase());
    return isUsedBy('sent') && isUsedBy('expected');
  });
  return {
    explains({ sent, expected }) {
      const value = expected || sent;
      const isListed = isInConfig(output, value) || output.declines.has(value);
      return (PLACEHOLDER.test(value) || UNDECIDED.test(value)) && !isListed && !isShared(value);
    },
    advice:
      'If that stands for no value, leave the cell blank (in R, na=""). If the answer is still to come, leave the record out of the key.',
  };
}

function otherReadingCause({ reader }: Output, { explains, advice }: OtherReading): Cause {
  return {
    explains({ sent, expected }) {
      const given = reader.read(sent, 'run').meaning;
      const wanted = reader.read(expected, 'key').meaning;
      if (given === undefined || wanted === undefined || given === wanted) return false;
      return explains({ text: sent, meaning: given }, { text: expected, meaning: wanted });
    },
    advice,
  };
}

function examplesOf(differences: Difference[]): string {
  const show = (value: string): string => (value === '' ? 'nothing' : quote(value));
  return differences
    .slice(0, MOST_EXAMPLES)
    .map(({ id, sent, expected }) => `${id} has ${show(sent)} where the key has ${show(expected)}`)
    .join('; ');
}
