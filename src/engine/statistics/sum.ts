export function sumOf<T>(items: readonly T[], figure: (item: T) => number): number {
  return items.reduce((sum, item) => sum + figure(item), 0);
}

/** Sums of fractions that ought to be equal can differ by rounding. A smaller difference than this is none. */
export const ROUNDING = 1e-9;
