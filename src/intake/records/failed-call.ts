import type { Rules } from '../../engine/rules.ts';
import { fieldReader, own, type Row } from '../fields.ts';
import { type Clerk, isBlank } from './clerk.ts';

/** How a cell spells an error that is not there. */
const NO_ERROR = new Set(['false', '0', 'null', 'undefined', '{}', '[]']);

/** Reads whether a record's model call failed: its failed field holds something, or `scored` is false. */
export function failedCallReader(clerk: Clerk, rules: Rules): (row: Row) => boolean {
  const readError = fieldReader(rules.failedField);
  const holdsError = (raw: unknown): boolean => {
    if (!raw || isBlank(raw)) return false;
    if (typeof raw === 'object') return Object.values(raw).some((part) => !isBlank(part));
    const text = String(raw).trim().toLowerCase();
    if (clerk.cells) return !NO_ERROR.has(text);
    return text === 'false' ? clerk.flag(raw, rules.failedField!) === true : true;
  };
  return (row) => clerk.flag(own(row, 'scored'), 'scored') === false || holdsError(readError(row));
}
