import { LIMITS } from '../../../limits.ts';

/** The rows of a form that names its fields `list.0.part`, less those whose `needed` parts are all blank. */
export function rowsOf(values: URLSearchParams, list: string, needed: readonly string[]): URLSearchParams[] {
  return numbersOf(values, list, needed).map((number) => {
    const prefix = `${list}.${number}.`;
    const parts = [...values].filter(([name]) => name.startsWith(prefix));
    return new URLSearchParams(parts.map(([name, value]) => [name.slice(prefix.length), value]));
  });
}

/** The numbers of the rows to draw: those in use, and a spare one. */
export function withSpareRow(values: URLSearchParams, list: string, needed: readonly string[]): number[] {
  const numbers = numbersOf(values, list, needed);
  return [...numbers, (numbers.at(-1) ?? -1) + 1];
}

function numbersOf(values: URLSearchParams, list: string, needed: readonly string[]): number[] {
  const all = Array.from({ length: 2 * LIMITS.outputs }, (_, number) => number);
  return all.filter((number) => needed.some((part) => values.get(`${list}.${number}.${part}`)?.trim()));
}
