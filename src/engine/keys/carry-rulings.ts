import { sameInput } from '../pairing.ts';
import type { Key, KeyRecord } from '../records.ts';
import { firstName, outputNamed, type Setup } from '../setup.ts';
import { expects, indexById, objectTo, type Ruling, withValue } from './rulings.ts';

/** Records, with the rules that they were read by. */
interface Answers {
  setup: Setup;
  key: readonly KeyRecord[];
}

/** An uploaded key with the values that these rulings put in the frozen one, wherever they still apply. */
export function carryRulings(
  frozen: Answers,
  { setup, key }: Answers,
  added: readonly Ruling[],
): { key: Key; carried: Ruling[]; lapsed: Ruling[] } {
  const [before, records] = [indexById(frozen.key), indexById(key)];
  const [carried, lapsed]: [Ruling[], Ruling[]] = [[], []];
  for (const ruling of added) {
    const [was, outputWas] = [before.get(ruling.id), outputNamed(frozen.setup, ruling.output)];
    if (!was || !outputWas || !was.slots[outputWas.index]!.includes(ruling.value)) continue;
    const [record, output] = [records.get(ruling.id), outputNamed(setup, ruling.output)];
    const value = output ? firstName(output, ruling.value) : '';
    if (record && output && expects(record, output, value)) continue;
    if (!record || !output || !sameInput(was, record) || objectTo(setup, record, output, { ...ruling, value }))
      lapsed.push(ruling);
    else {
      records.set(ruling.id, withValue(record, output, ruling.value));
      carried.push(ruling);
    }
  }
  return { key: [...records.values()], carried, lapsed };
}
