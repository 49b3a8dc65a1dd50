interface OrderedTest {
  /** The test starts with this part of the allowed chance of a false pass. */
  share: number;
  pValue: () => number;
}

/**
 * Wiens's (2003) fallback procedure says which tests pass, while the chance of any false pass stays within the sum of
 * the shares. A test that passes hands its level on to the next, so a long unbroken sequence costs no more than one
 * test.
 */
export function fallback(tests: readonly OrderedTest[]): boolean[] {
  let level = 0;
  return tests.map(({ share, pValue }) => {
    level += share;
    if (level > 0 && pValue() > level) level = 0;
    return level > 0;
  });
}
