import { memoize } from '../maps.ts';

/**
 * Pairs as many left items as possible with a right one that fits, by Kuhn's augmenting paths. Taking the first that
 * fits can fall short, when it was the only one that fitted a later item. Returns each right item's partner, if any.
 */
export function bestPairing<T>(
  left: readonly T[],
  right: readonly T[],
  fits: (a: T, b: T) => boolean,
): (number | undefined)[] {
  const places = [...right.keys()];
  const partners = right.map((): number | undefined => undefined);
  // Nearly every item finds a free place, so all of its options are worked out only when it does not.
  const options = memoize((item: number) => places.filter((place) => fits(left[item]!, right[place]!)));
  const findPlace = (item: number, among: readonly number[], tried: Set<number>): boolean => {
    const isFree = (place: number): boolean => partners[place] === undefined && fits(left[item]!, right[place]!);
    const canBeFreed = (place: number): boolean =>
      !tried.has(place) && findPlace(partners[place]!, options(partners[place]!), tried.add(place));
    const place = among.find(isFree) ?? options(item).find(canBeFreed);
    if (place !== undefined) partners[place] = item;
    return place !== undefined;
  };
  for (const item of left.keys()) findPlace(item, places, new Set());
  return partners;
}
