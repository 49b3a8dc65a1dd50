import { comparedIn, type Judged } from '../judgment.ts';
import { spellForKey } from '../outputs/decimal-marks.ts';
import type { Compared } from '../outputs/output.ts';
import { meaningOf, typeOf } from '../outputs/types.ts';
import { accepts, describeSlot, type Slot } from '../records.ts';
import type { Gap } from '../schemas/rulings.ts';
import { LONGEST_RULED_VALUE } from '../schemas/rulings.ts';
import type { Output } from '../setup.ts';

/** A dispute is one thing that a run says against the key's answer to one output. */
export interface Dispute {
  /** This ruling would make the key agree with the run. */
  ruling: Gap['accept']['ruling'];
  /** This is what the run says, written as one text so that a ruling can name it. */
  value: string;
  /** These are the values to add or to remove, or the whole answer to set, in the key's spelling. */
  slots: readonly Slot[];
  confidence: number | null;
  applied: boolean;
}

const NOTHING = '(nothing)';

/** A set is disputed value by value. Any other answer is disputed as a whole. */
export function disputesOver(output: Output, judged: Judged): Dispute[] {
  const compared = comparedIn(judged, output);
  if (compared.wrong.length === 0 && compared.missing.length === 0) return [];
  return isSet(output) ? disputesOverValues(output, compared) : disputesOverAnswer(output, compared);
}

export function isSet(output: Output): boolean {
  return output.holds === 'list' && typeOf(output).holdsNames;
}

function disputesOverValues({ allowed }: Output, { values, wrong, missing }: Compared): Dispute[] {
  const additions = wrong
    .filter(({ value, inherited }) => !inherited && (allowed?.has(value) ?? true))
    .map(({ value, confidence, applied }): Dispute => ({ ruling: 'add', value, slots: [value], confidence, applied }));
  // A run that stated a value and set it aside agrees with the key that the value is there.
  const unstated = missing.filter((slot) => !values.some(({ value }) => accepts(slot, value)));
  const removals = unstated.map((slot): Dispute => {
    return {
      ruling: 'remove',
      value: `(without ${describeSlot(slot)})`,
      slots: [slot],
      confidence: null,
      applied: true,
    };
  });
  return [...additions, ...removals];
}

/** A decline, a missing label or a value that cannot be read is no answer that the key could take. */
function disputesOverAnswer(output: Output, compared: Compared): Dispute[] {
  // When the config lists no labels, one that the key never uses may be the very one that it lacks.
  const faults = typeOf(output).faults(output, compared, () => true);
  const given = compared.values.filter(({ value }) => value !== '');
  const isAnswer = given.every(({ applied }) => applied) && (given.length > 0 || !typeOf(output).holdsNames);
  if (!isAnswer || faults.length === 0 || faults.some(({ types }) => types.includes('SP-INVALID'))) return [];
  const slots = given.map(({ value }) => spellForKey(output, value));
  const value = (output.holds === 'one' ? slots[0] : describeRows(output, slots)) || NOTHING;
  return [{ ruling: 'set', value, slots, confidence: compared.values[0]?.confidence ?? null, applied: true }];
}

function describeRows(output: Output, rows: readonly string[]): string {
  const meanings = rows.map((row) => meaningOf(output, row, 'key'));
  return meanings.sort().join('; ').slice(0, LONGEST_RULED_VALUE).trim();
}
