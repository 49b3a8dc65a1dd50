import { listsValues } from '../../engine/outputs/output.ts';
import { CONFIDENCE_SEPARATOR } from '../../engine/setup.ts';
import { quote } from '../../engine/words.ts';
import { LIMITS } from '../../limits.ts';
import { shareIn } from '../../spelling/numbers.ts';
import { settingName, Unreadable } from '../cells/column.ts';
import { readConfidence } from '../cells/confidence.ts';
import { type Kind, kindOf, NOTHING } from '../cells/kinds.ts';
import { respell } from '../cells/respell.ts';
import { readOrCutText, readText, refuseRounded } from '../cells/text.ts';
import { applied, type OutputColumn, type Value } from './value.ts';

// The value of a label or a set is a name, which has to match the key's exactly.

/** Where a name stood decides what else its text could be. */
export interface Origin {
  /** It may end in a confidence, as `billing@0.9` does. */
  confidence: boolean;
  /** A cell of one of these kinds is refused, since it could be either a name or a way to write no value. */
  doubtful: readonly Kind[];
}

export const IN_JSON: Origin = { confidence: false, doubtful: [] };
/** A sender that turns everything into text also writes `a@0.9` inside a list. */
export const IN_A_LIST_OF_TEXTS: Origin = { confidence: true, doubtful: [] };
/** A model may well have said `None`, but no model chose what a tool writes for a value that it lost. */
export const IN_A_CELL: Origin = { confidence: true, doubtful: ['null', 'error'] };
/** A whole cell or column of a set can be empty, so there a placeholder is as likely to mean that. */
export const FILLING_A_CELL: Origin = { confidence: true, doubtful: ['null', 'error', 'placeholder', 'undecided'] };

const NO_BREAK_SPACE = /[\u00a0\u202f]/g;

export function readName(raw: unknown, column: OutputColumn, origin: Origin): string {
  const { field, listed, output } = column;
  const text = output.isRoute ? readText(raw, column) : readOrCutText(raw, column, LIMITS.textLength);
  if (text === '')
    throw new Unreadable('empty_value', `${field} holds an empty value. Fill it in, or leave it out of the list.`);
  if (listed.has(text)) return text;
  refusePlaceholder(text, column, origin);
  if (column.cells) refuseRounded(text, column);
  const spaced = text.replace(NO_BREAK_SPACE, ' ');
  if (spaced !== text) column.notes.add('spaces_trimmed');
  return listsValues(output) ? respell(spaced, raw, column) : spaced;
}

/** Reads a name that is not inside a value object. */
export function readBareName(raw: unknown, column: OutputColumn, origin: Origin): Value {
  const split = origin.confidence && typeof raw === 'string' ? splitConfidence(raw.trim(), column) : undefined;
  if (!split) return applied(readName(raw, column, origin));
  if (column.side === 'key') {
    const remedy = `Remove it or, if it is part of the value, set ${settingName(column, 'confidence_separator')}.`;
    const cause = `${quote(String(raw))} in ${column.field} has a confidence, which a key cannot.`;
    throw new Unreadable('confidence_in_key', `${cause} ${remedy}`);
  }
  return applied(readName(split.name, column, origin), readConfidence(split.confidence, column));
}

/** Gives nothing when the text is all one name, as `x@y.org` and `@handle` are, and `react@18` is in a key. */
export function splitConfidence(text: string, column: OutputColumn): { name: string; confidence: string } | undefined {
  const separator = column.settings.confidence_separator ?? CONFIDENCE_SEPARATOR;
  const at = text.lastIndexOf(separator);
  if (at === -1 || column.listed.has(text)) return undefined;
  const name = text.slice(0, at).trim();
  const confidence = text.slice(at + separator.length).trim();
  const share = shareIn(confidence);
  const isConfidence =
    column.side === 'key' || name === ''
      ? share !== undefined && share <= 1
      : share !== undefined || NOTHING.has(kindOf(confidence)) || column.listed.has(name);
  return isConfidence ? { name, confidence } : undefined;
}

export function refusePlaceholder(text: string, { field, listed }: OutputColumn, { doubtful }: Origin): void {
  if (doubtful.length === 0 || !doubtful.includes(kindOf(text, listed))) return;
  const remedy = 'Write the real value, or leave the cell blank for none. If it is a value, list it in the config.';
  const inR = text === 'NA' ? ' In R, write blanks with na="".' : '';
  const cause = `${field} holds ${quote(text)}, which may stand for no value.`;
  throw new Unreadable('placeholder_value', `${cause} ${remedy}${inR}`);
}
