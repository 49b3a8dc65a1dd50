/** A set of records, one bit each. The search unites and counts thousands of them. */
export type Bits = Uint32Array;

export function bitsOf(size: number, members: ArrayLike<number> = []): Bits {
  const bits = new Uint32Array(Math.ceil(size / 32));
  for (let i = 0; i < members.length; i++) bits[members[i]! >>> 5]! |= 1 << members[i]!;
  return bits;
}

export function has(bits: Bits, member: number): boolean {
  return (bits[member >>> 5]! & (1 << member)) !== 0;
}

/** How many of these records are in the set. A sum has no branch to guess wrong. */
export function countAmong(members: ArrayLike<number>, bits: Bits): number {
  let count = 0;
  for (let i = 0; i < members.length; i++) count += (bits[members[i]! >>> 5]! >>> members[i]!) & 1;
  return count;
}

export function unite(a: Bits, b: Bits): Bits {
  return a.map((word, i) => word | b[i]!);
}

/** How many of `among` are in either set. */
export function countEither(a: Bits, b: Bits, among: Bits): number {
  let count = 0;
  for (let i = 0; i < a.length; i++) {
    let word = (a[i]! | b[i]!) & among[i]!;
    word -= (word >>> 1) & 0x55555555;
    word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
    count += Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}
