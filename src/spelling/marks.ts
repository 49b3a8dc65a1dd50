import { numberIn } from './numbers.ts';
import { asText } from './text.ts';

/**
 * Numbers compare as numbers, and true and false in any case, since a spreadsheet sends both as text. Intake keeps a
 * mark as it came when this accepts it, so accepting more here would change stored content.
 */
export function isAmong(wanted: readonly (string | number | boolean)[]): (text: string) => boolean {
  const numbers = new Set<unknown>(wanted);
  const flags = new Set(wanted.filter((one) => typeof one === 'boolean').map(String));
  const texts = new Set(wanted.map(asText));
  return (text) => texts.has(text) || numbers.has(numberIn(text)) || flags.has(text.toLowerCase());
}
