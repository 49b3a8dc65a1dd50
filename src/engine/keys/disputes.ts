import { comparedIn, type Judged } from '../judgment.ts';
import { AS_SPELLED } from '../outputs/meaning.ts';
import type { Compared } from '../outputs/output.ts';
import { cellsIn, rowText } from '../outputs/row-text.ts';
import { meaningOf, typeOf } from '../outputs/types.ts';
import { accepts, describeSlot, type Slot } from '../records.ts';
import type { Gap } from '../schemas/rulings.ts';
import { LONGEST_RULED_VALUE } from '../schemas/rulings.ts';
import type { Output } from '../setup.ts';

/** One thing that a run says against the key's answer to one output. */
export interface Dispute {
  /** The ruling that would make the key agree. */
  ruling: Gap['accept']['ruling'];
  /** What the run says, as one text that a ruling can name. */
  value: string;
  /** The values to add or to remove, or the whole answer to set, spelled as the key spells them. */
  slots: readonly Slot[];
  confidence: number | null;
  applied: boolean;
}

export const NOTHING = '(nothing)';

/** A set is disputed value by value. Any other answer is disputed as a whole. */
export function disputesOver(output: Output, judged: Judged): Dispute[] {
  const compared = comparedIn(judged, output);
  if (compared.wrong.length === 0 && compared.missing.length === 0) return [];
  return isSet(output) ? onValues(output, compared) : onAnswer(output, compared, judged);
}

export function isSet(output: Output): boolean {
  return output.holds === 'list' && holdsNames(output);
}

function holdsNames({ reader, fields }: Output): boolean {
  return reader === AS_SPELLED && fields.length === 0;
}

function onValues({ allowed }: Output, { values, wrong, missing }: Compared): Dispute[] {
  const lacking = wrong.filter(({ value, inherited }) => !inherited && (allowed?.has(value) ?? true));
  // A run that stated a value and set it aside agrees with the key that the value is there.
  const unstated = missing.filter((slot) => !values.some(({ value }) => accepts(slot, value)));
  return [
    ...lacking.map(({ value, confidence, applied }) => ({
      ruling: 'add' as const,
      value,
      slots: [value],
      confidence,
      applied,
    })),
    ...unstated.map((slot) => ({
      ruling: 'remove' as const,
      value: `(without ${describeSlot(slot)})`,
      slots: [slot],
      confidence: null,
      applied: true,
    })),
  ];
}

/** A decline, a missing label or a value that cannot be read is no answer that the key could take. */
function onAnswer(output: Output, compared: Compared, { isInKey }: Judged): Dispute[] {
  const faults = typeOf(output).faults(output, compared, isInKey);
  const given = compared.values.filter(({ value }) => value !== '');
  const isAnswer = given.every(({ applied }) => applied) && (given.length > 0 || !holdsNames(output));
  if (!isAnswer || faults.length === 0 || faults.some(({ types }) => types.includes('SP-INVALID'))) return [];
  const slots = given.map(({ value }) => asTheKeySpells(output, value));
  const rows = (): string =>
    slots
      .map((row) => meaningOf(output, row, 'key'))
      .sort()
      .join('; ');
  const value = (output.holds === 'one' ? slots[0] : rows().slice(0, LONGEST_RULED_VALUE).trim()) || NOTHING;
  return [{ ruling: 'set', value, slots, confidence: compared.values[0]?.confidence ?? null, applied: true }];
}

/** The run's file may have another decimal mark than the key's. */
function asTheKeySpells(output: Output, value: string): string {
  const respell = ({ reader }: Pick<Output, 'reader'>, text: string): string => {
    const { meaning } = reader.read(text, 'run');
    if (meaning === undefined || reader.read(text, 'key').meaning === meaning) return text;
    return reader.writeNumber(Number(meaning), 'key');
  };
  const cells = output.fields.length > 0 && cellsIn(value, output.fields);
  if (!cells) return respell(output, value);
  return rowText(
    output.fields.flatMap((field, i) => (cells[i] ? [[field.name, respell(field, cells[i])] as const] : [])),
  );
}
