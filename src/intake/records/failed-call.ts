import type { Setup } from '../../engine/setup.ts';
import { anyFlag } from '../../spelling/flags.ts';
import { fieldReader, isBlank, own, type Row } from '../fields.ts';
import type { Clerk } from './clerk.ts';
import { isNothing } from './spellings.ts';

/** Reads whether a record's model call failed: its failed field holds an error, or `scored` is false. */
export function failedCallReader(clerk: Clerk, { failedField }: Setup): (row: Row) => boolean {
  const readError = fieldReader(failedField);
  return (row) => {
    const error = readError(row);
    // Text that spells false is true to the workflow's own code, so it is held to the rule for flags.
    if (typeof error === 'string' && anyFlag(error.trim()) === false) clerk.flag(error, failedField!);
    return clerk.flag(own(row, 'scored'), 'scored') === false || isError(clerk, error);
  };
}

/** Anything but empty or false. Only in a cell can text spell those, as R does with NA. */
function isError(clerk: Clerk, raw: unknown): boolean {
  if (isBlank(raw)) return false;
  if (typeof raw === 'object') return !Object.values(raw!).every(isNothing);
  return anyFlag(String(raw).trim()) !== false && !(clerk.cells && (raw === 'NA' || isNothing(raw)));
}
