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
  // Nearly every item fits the first free place, so a pair is compared only when it is needed, and then only once.
  const compared = left.map((): boolean[] => []);
  const fitsAt = (item: number, place: number): boolean => {
    compared[item]![place] ??= fits(left[item]!, right[place]!);
    return compared[item]![place];
  };
  const findPlace = (item: number, tried: Set<number>): boolean => {
    const isFree = (place: number): boolean => partners[place] === undefined && fitsAt(item, place);
    const canBeFreed = (place: number): boolean =>
      !tried.has(place) && fitsAt(item, place) && findPlace(partners[place]!, tried.add(place));
    const place = places.find(isFree) ?? places.find(canBeFreed);
    if (place !== undefined) partners[place] = item;
    return place !== undefined;
  };
  for (const item of left.keys()) findPlace(item, new Set());
  return partners;
}
