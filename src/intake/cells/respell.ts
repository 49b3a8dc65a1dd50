import { anyFlag, savedFlag } from '../../spelling/flags.ts';
import { withDecimalPoint } from '../../spelling/numbers.ts';
import type { Column } from './column.ts';

/**
 * Gives the listed name that a route or value stands for, or else the text itself. A cell or a JSON number may have
 * lost its spelling on the way. A key is typed by people, so its letter case is forgiven too.
 */
export function respell(text: string, raw: unknown, column: Column): string {
  const { listed, side, cells, notes, settings } = column;
  if (listed.has(text)) return text;
  const typed = side === 'key' ? (listed.typedAs(text) ?? typedFlag(text, listed)) : undefined;
  if (typed !== undefined) {
    notes.add('key_case');
    return typed;
  }
  const saved = cells || typeof raw === 'number' ? listed.savedAs(text) : undefined;
  if (saved === undefined || (text.includes(',') && settings.decimal !== ',')) return text;
  if (side !== 'key' && mayBeAMistake(withDecimalPoint(text), withDecimalPoint(saved), raw)) return text;
  notes.add('value_respelled');
  return saved;
}

/** Where the config lists true and false, a key may have Yes and No, or 1 and 0, unless it also lists those numbers. */
function typedFlag(text: string, listed: Column['listed']): string | undefined {
  const flag = anyFlag(text);
  return flag === undefined || listed.savedAs(text) !== undefined ? undefined : listed.savedAs(String(flag));
}

/**
 * No model is to blame for TRUE in place of true, for 3.0 in place of 3, or for the JSON number 1.0 being parsed as 1.
 * But 7 for 007, or the cell 1.1 for 1.10, may be just what it said, so those are graded as they were sent.
 */
function mayBeAMistake(text: string, name: string, raw: unknown): boolean {
  if (text.endsWith('%') || name.endsWith('%')) return true;
  const gainedZeros = text.startsWith(name);
  const lostZerosInParsing = typeof raw === 'number' && name.startsWith(text);
  return savedFlag(text) === undefined && !gainedZeros && !lostZerosInParsing;
}
