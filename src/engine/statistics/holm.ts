const ALPHA = 0.05;

/** Holm's (1979) step-down method says which p-values still pass, allowing for the number of tests tried. */
export function holm(pValues: readonly number[]): boolean[] {
  const firstToFail = pValues.toSorted((a, b) => a - b).find((p, rank) => p > ALPHA / (pValues.length - rank));
  return pValues.map((p) => firstToFail === undefined || p < firstToFail);
}
