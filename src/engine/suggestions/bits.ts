/** A set of records takes one bit for each, because the search unites and counts thousands of such sets. */
export type Bits = Uint32Array;

export function bitsOf(size: number, members: Iterable<number> = []): Bits {
  const bits = new Uint32Array(Math.ceil(size / 32));
  for (const member of members) bits[member >>> 5]! |= 1 << member;
  return bits;
}

export function has(bits: Bits, member: number): boolean {
  return (bits[member >>> 5]! & (1 << member)) !== 0;
}

export function countAmong(members: Iterable<number>, bits: Bits): number {
  let count = 0;
  for (const member of members) if (has(bits, member)) count++;
  return count;
}

export function unite(a: Bits, b: Bits): Bits {
  return a.map((word, i) => word | b[i]!);
}

/** Counts the members of `among` that are in either set. */
export function countEither(a: Bits, b: Bits, among: Bits): number {
  return among.reduce((count, word, i) => count + onesIn(word & (a[i]! | b[i]!)), 0);
}

/**
 * Adds up a word's bits in pairs, then fours, then bytes. Counting them one by one made suggestions for 5,000
 * records take half as long again.
 */
function onesIn(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
