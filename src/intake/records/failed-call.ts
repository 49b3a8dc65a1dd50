import type { Rules } from '../../engine/rules.ts';
import { fieldReader, own, type Row } from '../fields.ts';
import type { Clerk } from './clerk.ts';
import { anyFlag, isNothing, spellsBlank } from './spellings.ts';

/** Reads whether a record's model call failed: its failed field holds an error, or `scored` is false. */
export function failedCallReader(clerk: Clerk, { failedField }: Rules): (row: Row) => boolean {
  const readError = fieldReader(failedField);
  return (row) => {
    const error = readError(row);
    // Text that spells false is true to the workflow's own code, so it is held to the rule for flags.
    if (typeof error === 'string' && anyFlag(error.trim()) === false) clerk.flag(error, failedField!);
    const holdsError =
      typeof error === 'object' && error !== null ? Object.values(error).some(isError) : isError(error);
    return clerk.flag(own(row, 'scored'), 'scored') === false || holdsError;
  };
}

function isError(raw: unknown): boolean {
  if (isNothing(raw)) return false;
  if (typeof raw === 'object') return true;
  const text = String(raw).trim();
  return !spellsBlank(text) && anyFlag(text) !== false;
}
