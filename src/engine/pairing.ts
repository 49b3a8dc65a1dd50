import type { Key, KeyRecord, Run, RunRecord } from './records.ts';

type Identified = Pick<RunRecord, 'id'>;

export interface Pairing {
  /** This has the key's answer for each of the run's records, in the run's order. */
  answers: (KeyRecord | undefined)[];
  /** These are the ids in the key that the run lacks. */
  missing: string[];
}

export function pairUp(key: Key, run: readonly Identified[]): Pairing {
  const answers = answersTo(key, run);
  return { answers, missing: idsNotAnswered(key, answers) };
}

/** Both lists are in id order, so in a whole run each answer is simply the next one. */
export function answersTo(key: Key, run: readonly Identified[]): Pairing['answers'] {
  let next = 0;
  return run.map(({ id }) => {
    if (key[next]?.id === id) return key[next++];
    next = placeOf(key, id);
    return key[next]?.id === id ? key[next++] : undefined;
  });
}

export function idsNotAnswered(key: Key, answers: Pairing['answers']): string[] {
  if (answers.length === key.length && !answers.includes(undefined)) return [];
  const answered = new Set(answers);
  return key.filter((record) => !answered.has(record)).map(({ id }) => id);
}

export function answerTo(key: Key, id: string): KeyRecord | undefined {
  const record = key[placeOf(key, id)];
  return record?.id === id ? record : undefined;
}

/** Finds where an id is, or would be, by halving. One record then costs much the same in a key of any size. */
function placeOf(key: Key, id: string): number {
  let low = 0;
  let high = key.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (key[middle]!.id < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** When two keys freeze different input fields, only the inputs that both hold are compared. */
export function sameInput(a: Pick<KeyRecord, 'inputs'>, b: Pick<KeyRecord, 'inputs'>): boolean {
  if (a.inputs.length === b.inputs.length) return a.inputs.every((digest, i) => digest === b.inputs[i]);
  if (a.inputs.length > b.inputs.length) return sameInput(b, a);
  return a.inputs.every((digest) => b.inputs.includes(digest));
}

/** Keeps the records of a run that another key also has, with the input that the run's own key gave them. */
export function recordsInCommon(run: Run, ownKey: Key, otherKey: Key): Run {
  if (ownKey === otherKey) return run;
  const own = answersTo(ownKey, run);
  const other = answersTo(otherKey, run);
  return run.filter((_, i) => other[i] && sameInput(own[i]!, other[i]));
}
