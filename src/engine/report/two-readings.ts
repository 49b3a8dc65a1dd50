import Big from 'big.js';
import { PLACEHOLDER, UNDECIDED } from '../../spelling/placeholders.ts';
import type { Judged } from '../judgment.ts';
import { memoize } from '../maps.ts';
import { isAllRight } from '../outputs/matching.ts';
import { isInConfig, type Output } from '../outputs/output.ts';
import { describeSlot } from '../records.ts';
import type { Message } from '../schemas/figures.ts';
import { DAY_MS } from '../time.ts';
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
  explains(difference: Difference, output: Output, isShared: (value: string) => boolean): boolean;
  advice: string;
}

const MOST_EXAMPLES = 3;
/** Midnight east of Greenwich is this time of the day before in UTC, which is how JavaScript writes a date. */
const MIDNIGHT_ELSEWHERE = /T(1\d|2[0-3]):(00|15|30):00(\.0+)?Z$/;

const CAUSES: Cause[] = [
  {
    explains: ({ sent, expected }, output, isShared) => {
      const value = expected || sent;
      const isListed = isInConfig(output, value) || output.declines.has(value);
      return (PLACEHOLDER.test(value) || UNDECIDED.test(value)) && !isListed && !isShared(value);
    },
    advice:
      'If that stands for no value, leave the cell blank (in R, na=""). If the answer is still to come, leave the record out of the key.',
  },
  {
    explains(difference, output) {
      const numbers = output.reader.readsAmounts === true && meaningsOf(difference, output);
      return numbers && (isShareOf(numbers[0], numbers[1]) || isShareOf(numbers[1], numbers[0]));
    },
    advice:
      'One may be a percentage and the other a share: 19% is read as 19, but a workbook holds it as 0.19. Write both in one way.',
  },
  {
    explains(difference, output) {
      const days = output.type === 'date' && meaningsOf(difference, output);
      if (!days) return false;
      const later = (Date.parse(days[0]) - Date.parse(days[1])) / DAY_MS;
      return Math.abs(later) === 1 && MIDNIGHT_ELSEWHERE.test(later === 1 ? difference.expected : difference.sent);
    },
    advice:
      'Local midnight may have been written in UTC, which makes it the day before. Write the date alone, such as 2026-03-04.',
  },
];

export function twoReadings(output: Output, scored: readonly Judged[]): Message[] {
  if (output.holds !== 'one') return [];
  const differences = scored
    .filter(({ matches }) => !isAllRight(matches[output.index]!))
    .map((judged) => sidesOf(output, judged));
  const isShared = sharedTest(output, scored);
  return CAUSES.flatMap(({ explains, advice }) => {
    const found = differences.filter((difference) => explains(difference, output, isShared));
    if (found.length === 0) return [];
    const message = `In ${plural(found.length, 'record')}, ${output.name} counts as wrong and may not be: ${examplesOf(found)}. ${advice}`;
    return { code: 'values_ambiguous', message };
  });
}

function sidesOf({ index }: Output, { record, answer }: Judged): Difference {
  const [slot] = answer.slots[index]!;
  return { id: record.id, sent: record.values[index]![0]?.value ?? '', expected: slot ? describeSlot(slot) : '' };
}

/** A placeholder that both the key and the run use, in any letter case, is a real answer to them. */
function sharedTest(output: Output, scored: readonly Judged[]): (value: string) => boolean {
  return memoize((value: string) => {
    const isUsedBy = (side: 'sent' | 'expected'): boolean =>
      scored.some((judged) => sidesOf(output, judged)[side].toLowerCase() === value.toLowerCase());
    return isUsedBy('sent') && isUsedBy('expected');
  });
}

function meaningsOf({ sent, expected }: Difference, { reader }: Output): [sent: string, expected: string] | false {
  const given = reader.read(sent, 'run').meaning;
  const wanted = reader.read(expected, 'key').meaning;
  return given !== undefined && wanted !== undefined && [given, wanted];
}

function isShareOf(share: string, percentage: string): boolean {
  return share !== '0' && Math.abs(Number(share)) <= 1 && new Big(share).times(100).eq(percentage);
}

function examplesOf(differences: Difference[]): string {
  const show = (value: string): string => (value === '' ? 'nothing' : quote(value));
  return differences
    .slice(0, MOST_EXAMPLES)
    .map(({ id, sent, expected }) => `${id} has ${show(sent)} where the key has ${show(expected)}`)
    .join('; ');
}
