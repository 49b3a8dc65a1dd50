/** Postgres reads this pattern too, so it must keep to the syntax that both know. */
export const LEADING_AND_TRAILING_ZEROS: RegExp = /^0+(?=[^.])|(?<=\d)\.0+$/g;

/** Gives what is left of an id once a spreadsheet has changed its case or dropped its leading zeros. */
export function looseId(id: string): string {
  return id.toLowerCase().replace(LEADING_AND_TRAILING_ZEROS, '');
}

export function sameButForCase(a: string, b: string): boolean {
  return a.length === b.length && a.toLowerCase() === b.toLowerCase();
}

export function uncurled(text: string): string {
  return text.replaceAll('\u2019', "'");
}

/** Spells a value from a config, a policy or a ruling as intake spells a record's, so that the two can be compared. */
export function asText(value: string | number | boolean): string {
  return String(value).trim().normalize();
}

/**
 * A character can take two UTF-16 units. Counting characters is slow, so it is done only when the length leaves doubt.
 */
export function isLongerThan(text: string, limit: number): boolean {
  return text.length > limit && (text.length > 2 * limit || [...text].length > limit);
}
