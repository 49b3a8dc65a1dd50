export const FOLDS = 5;

const SEED = 20_270_101;

/** Deals records into folds in a seeded order, the errors first, so that each fold gets its share of them. */
export function dealFolds(isError: readonly boolean[]): number[] {
  let state = SEED;
  // This is Park and Miller's minimal standard generator. With a fixed seed, a run always gets the same suggestions.
  const draws = isError.map(() => {
    state = (state * 48_271) % 2_147_483_647;
    return state;
  });
  const order = [...isError.keys()].sort((a, b) => Number(isError[b]) - Number(isError[a]) || draws[a]! - draws[b]!);
  const folds = isError.map(() => 0);
  for (const [turn, record] of order.entries()) folds[record] = turn % FOLDS;
  return folds;
}
