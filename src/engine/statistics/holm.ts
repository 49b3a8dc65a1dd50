const ALPHA = 0.05;

/** Holm's (1979) step-down method: which p-values still pass once every test that was tried is paid for. */
export function holm(pValues: readonly number[]): boolean[] {
  const firstToFail = pValues.toSorted((a, b) => a - b).find((p, rank) => p > ALPHA / (pValues.length - rank));
  return pValues.map((p) => firstToFail === undefined || p < firstToFail);
}
