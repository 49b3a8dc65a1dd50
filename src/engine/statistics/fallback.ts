/** One of a list of tests, in the order in which they are tried. */
export interface OrderedTest {
  /** The part of the allowed error that is first spent here. */
  share: number;
  pValue: () => number;
}

/**
 * Wiens's (2003) fallback procedure: which tests pass, with the chance of any false pass at most the sum of the shares.
 * A test that passes hands its level on to the next, so a long unbroken sequence costs no more than one test.
 */
export function fallback(tests: readonly OrderedTest[]): boolean[] {
  let level = 0;
  return tests.map(({ share, pValue }) => {
    level += share;
    if (level > 0 && pValue() > level) level = 0;
    return level > 0;
  });
}
