/** Both a Map and a WeakMap fit this. */
interface Store<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

export function getOrAdd<K, V>(map: Store<K, V>, key: K, make: (key: K) => V): V {
  let value = map.get(key);
  if (value === undefined) {
    value = make(key);
    map.set(key, value);
  }
  return value;
}

/**
 * Remembers only the first `most` results, so that keys which never repeat cannot fill the memory. A result of
 * undefined is not remembered, so give null for "none".
 */
export function memoize<K, V>(compute: (key: K) => V, most = 10_000): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    const remembered = known.get(key);
    if (remembered !== undefined) return remembered;
    const value = compute(key);
    if (known.size < most) known.set(key, value);
    return value;
  };
}

/** Forgets the oldest result once it has `most`, which suits a cache that outlives one request. */
export function memoizeLatest<K, V>(compute: (key: K) => V, most: number): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    const value = getOrAdd(known, key, compute);
    if (known.size > most) known.delete(known.keys().next().value!);
    return value;
  };
}

export function increment<K>(counts: Map<K, number>, key: K): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}
