import { digest } from '../../engine/canonical.ts';
import type { KeyRecord } from '../../engine/records.ts';
import type { Setup } from '../../engine/setup.ts';
import { isSameInstant } from '../../spelling/instants.ts';
import { isSameAmount } from '../../spelling/numbers.ts';
import { optionalReader } from '../cells/column.ts';
import { fieldReader } from '../fields.ts';
import { isRunsOwn, keyChanged } from './carried-answers.ts';
import type { Entry } from './ids.ts';
import { type FrozenInputs, isRespelled, mayBeRespelled, type PlainInput, plainInput, readDigest } from './inputs.ts';
import type { Sheet } from './sheet.ts';

/** This is an input whose digest is not the frozen one. */
interface Difference {
  entry: Entry;
  index: number;
  input: PlainInput;
}

const BLANK = digest('');

/** Adds a problem for each input that differs from the key's. Says whether every record carried all of its inputs. */
export async function checkCarriedInputs(
  setup: Setup,
  sheet: Sheet,
  entries: readonly Entry[],
  answers: readonly (KeyRecord | undefined)[],
  frozenInputs?: FrozenInputs,
): Promise<boolean> {
  const differences: Difference[] = [];
  let allCarried = setup.inputFields.length > 0;
  for (const [index, field] of setup.inputFields.entries()) {
    if (isRunsOwn(setup, field)) {
      allCarried = false;
      continue;
    }
    const rawIn = fieldReader(field);
    const digestIn = optionalReader(sheet, field, readDigest);
    for (const [i, entry] of entries.entries()) {
      const frozen = answers[i]?.inputs[index];
      const carried = answers[i] && digestIn(entry);
      if (carried === undefined || carried === frozen) continue;
      const raw = rawIn(entry.row);
      // A table has a blank cell where JSON would leave the field out.
      if (raw === undefined || raw === null || (sheet.tabular && carried === BLANK)) allCarried = false;
      else differences.push({ entry, index, input: plainInput(raw, sheet) });
    }
  }
  for (const { entry, index } of await realChanges(differences, sheet, frozenInputs))
    sheet.problems.add(keyChanged([setup.inputFields[index]!], entry, sheet));
  return allCarried;
}

/** A digest cannot tell another spelling of a time or an amount from a change, so those are compared with the input itself. */
async function realChanges(
  differences: Difference[],
  sheet: Sheet,
  frozenInputs?: FrozenInputs,
): Promise<Difference[]> {
  const doubtful = differences.filter(({ input }) => mayBeRespelled(input, isSameTimeOrAmount));
  if (doubtful.length === 0 || !frozenInputs) return differences;
  const frozen = await frozenInputs([...new Set(doubtful.map(({ entry }) => entry.id))]);
  return differences.filter(
    ({ entry, index, input }) =>
      !isRespelled(input, plainInput(frozen.get(entry.id)?.[index], sheet), isSameTimeOrAmount),
  );
}

function isSameTimeOrAmount(a: string, b: string): boolean {
  return isSameAmount(a, b) || isSameInstant(a, b);
}
