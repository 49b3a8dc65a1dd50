import { seeded } from '../../bench/simulations/random.ts';

export type Dice = ReturnType<typeof newDice>;

/** Choices that a seed repeats. */
export function newDice(seed: number) {
  const random = seeded(seed);
  const below = (bound: number) => Math.floor(random() * bound);
  return {
    below,
    chance: (share: number) => random() < share,
    pick: <T>(choices: readonly T[]) => choices[below(choices.length)]!,
    shuffle: <T>(items: readonly T[]) =>
      items
        .map((item) => ({ item, place: random() }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
  };
}
