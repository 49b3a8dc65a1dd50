/**
 * Pairs as many left items as possible with a right one that fits, by Kuhn's augmenting paths. Taking the first that
 * fits can fall short, when it was the only one that fitted a later item. Returns each right item's partner, if any.
 */
export function bestPairing<T>(
  left: readonly T[],
  right: readonly T[],
  fits: (a: T, b: T) => boolean,
): (number | undefined)[] {
  const options = left.map((a) => [...right.keys()].filter((place) => fits(a, right[place]!)));
  const partners = right.map((): number | undefined => undefined);
  const findPlace = (item: number, tried: Set<number>): boolean => {
    const canBeFreed = (place: number): boolean => !tried.has(place) && findPlace(partners[place]!, tried.add(place));
    const place = options[item]!.find((one) => partners[one] === undefined) ?? options[item]!.find(canBeFreed);
    if (place !== undefined) partners[place] = item;
    return place !== undefined;
  };
  for (const item of left.keys()) findPlace(item, new Set());
  return partners;
}
