/** The start of a stable sort, highest first. Most items of a long list take one comparison. */
export function highest<T>(items: readonly T[], scoreOf: (item: T) => number, most: number): T[] {
  let kept: { item: T; score: number }[] = [];
  let toBeat = Number.NEGATIVE_INFINITY;
  const best = () => kept.sort((a, b) => b.score - a.score).slice(0, most);
  for (const item of items) {
    const score = scoreOf(item);
    if (score > toBeat) kept.push({ item, score });
    if (kept.length < 2 * most) continue;
    kept = best();
    toBeat = kept.at(-1)!.score;
  }
  return best().map(({ item }) => item);
}
