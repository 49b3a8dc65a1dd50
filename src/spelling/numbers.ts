const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const DECIMAL_COMMA = /^[+-]?\d*,\d+(e[+-]?\d+)?$/i;

/** This is stricter than `Number`, which reads a blank as 0 and "0x1" as 1. */
export function numberIn(text: unknown): number | undefined {
  return typeof text === 'string' && DECIMAL.test(text) ? Number(text) : undefined;
}

/** Turns a number's decimal comma into a point. Any other text stays as it is. */
export function withDecimalPoint(text: string): string {
  return DECIMAL_COMMA.test(text) ? text.replace(',', '.') : text;
}

/** Reads a number with either decimal mark, or a percentage: 85% gives 0.85. */
export function shareIn(text: string): number | undefined {
  const isPercentage = text.endsWith('%');
  const number = numberIn((isPercentage ? text.slice(0, -1).trim() : text).replace(',', '.'));
  return isPercentage && number !== undefined ? divided(number, 100) : number;
}

/** The result is rounded, because 57.7 / 100 is 0.5770000000000001. */
export function divided(number: number, by: number): number {
  return Number((number / by).toPrecision(15));
}

/** pandas saves a column of whole numbers as 7.0 once it has a blank or a fraction in it. 7.000 may be thousands. */
export function wholeNumberIn(text: string): string {
  return text.replace(/^(-?\d+)[.,]00?$/, '$1');
}

/** One amount is 12.5 in JSON, 12,50 in a sheet and, if whole, 12.0 from pandas. 007 is not 7, nor is 1,250 1.25. */
export function isSameAmount(a: string, b: string): boolean {
  return withTwoDecimals(a) !== undefined && withTwoDecimals(a) === withTwoDecimals(b);
}

function withTwoDecimals(text: string): string | undefined {
  const [, whole, fraction = ''] = /^(-?\d+)(?:[.,](\d\d?))?$/.exec(text) ?? [];
  return whole && `${whole}.${fraction.padEnd(2, '0')}`;
}
