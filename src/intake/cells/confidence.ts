import { quote } from '../../engine/words.ts';
import { divided, shareIn } from '../../spelling/numbers.ts';
import { type Column, sendReal, settingName, Unreadable } from './column.ts';
import { kindOf, NOTHING } from './kinds.ts';

/** Gives a number from 0 to 1, or null when the confidence is unknown. */
export function readConfidence(raw: unknown, column: Column): number | null {
  if (typeof raw === 'number') return onScale(raw, column);
  if (NOTHING.has(kindOf(raw))) return null;
  if (typeof raw === 'string') return confidenceInText(raw.trim(), column);
  throw new Unreadable('bad_confidence', `a confidence in ${column.field} is no number. Send one from 0 to 1.`);
}

function confidenceInText(text: string, column: Column): number {
  const { field, cells, settings } = column;
  const number = shareIn(text);
  const isPercentage = text.endsWith('%');
  const refuse = (code: Unreadable['code'], fault: string): never => {
    throw new Unreadable(code, `the confidence ${quote(text)} in ${field} ${fault}`);
  };
  if (number === undefined) return refuse('bad_confidence', 'is no number. Send one from 0 to 1, or leave it blank.');
  if (!cells && !isPercentage) refuse('confidence_as_text', `is text. ${sendReal('number', column)}`);
  if (text.includes(',') && settings.decimal !== ',')
    refuse('decimal_comma', `has a decimal comma. Set ${settingName(column, 'decimal')} to ",", or write a point.`);
  if (!isPercentage) return onScale(number, column);
  return number >= 0 && number <= 1 ? number : refuse('confidence_out_of_range', 'is outside 0% to 100%.');
}

function onScale(number: number, column: Column): number {
  const scale = column.settings.confidence_scale ?? 1;
  if (number >= 0 && number <= scale) return scale === 1 ? number : divided(number, scale);
  const remedy =
    scale === 1 && number >= 2 && number <= 100
      ? `If it is a percentage, set ${settingName(column, 'confidence_scale')} to 100, or send ${divided(number, 100)}.`
      : 'Bring it into that range.';
  const cause = `the confidence ${number} in ${column.field} is outside 0 to ${scale}.`;
  throw new Unreadable('confidence_out_of_range', `${cause} ${remedy}`);
}
