import type { Key, KeyRecord, Run, RunRecord } from './records.ts';

export interface Pairing {
  /** The key's answer for each of the run's records, in the run's order. */
  answers: (KeyRecord | undefined)[];
  /** Ids in the key that the run lacks. */
  missing: string[];
}

export function pairUp(key: Key, run: readonly Pick<RunRecord, 'id'>[]): Pairing {
  const missing: string[] = [];
  let next = 0;
  const answers = run.map(({ id }) => {
    while (next < key.length && key[next]!.id < id) missing.push(key[next++]!.id);
    return key[next]?.id === id ? key[next++] : undefined;
  });
  for (; next < key.length; next++) missing.push(key[next]!.id);
  return { answers, missing };
}

/** One record's answer, found by halving, so that it costs much the same in a key of any size. */
export function answerTo(key: Key, id: string): KeyRecord | undefined {
  let [low, high] = [0, key.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (key[middle]!.id < id) low = middle + 1;
    else high = middle;
  }
  return key[low]?.id === id ? key[low] : undefined;
}

/** Keys that freeze other input fields are compared on what both hold. */
export function sameInput(a: Pick<KeyRecord, 'inputs'>, b: Pick<KeyRecord, 'inputs'>): boolean {
  if (a.inputs.length === b.inputs.length) return a.inputs.every((digest, i) => digest === b.inputs[i]);
  const [fewer, more] = a.inputs.length < b.inputs.length ? [a, b] : [b, a];
  return fewer.inputs.every((digest) => more.inputs.includes(digest));
}

/** The records of a run that another key also has, with the input that the run's own key gave them. */
export function recordsInCommon(run: Run, ownKey: Key, otherKey: Key): Run {
  if (ownKey === otherKey) return run;
  const [own, other] = [pairUp(ownKey, run).answers, pairUp(otherKey, run).answers];
  return run.filter((_, i) => other[i] && sameInput(own[i]!, other[i]));
}
