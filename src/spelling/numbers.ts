const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const DECIMAL_COMMA = /^[+-]?\d*,\d+(e[+-]?\d+)?$/i;

/** Stricter than `Number`, which reads a blank as 0 and "0x1" as 1. */
export function numberIn(text: unknown): number | undefined {
  return typeof text === 'string' && DECIMAL.test(text) ? Number(text) : undefined;
}

/** A number that is written with a decimal comma, with a point in its place. Any other text stays as it is. */
export function withDecimalPoint(text: string): string {
  return DECIMAL_COMMA.test(text) ? text.replace(',', '.') : text;
}
