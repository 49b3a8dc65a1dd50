import type { Message } from '../engine/schemas/figures.ts';
import type { Problems } from '../refusal.ts';

// Whether a run has one of these problems depends on the key's answers. Refusing it would let a caller who may not read
// the key learn it by guessing, so reading a run only collects them, and the caller decides.

export const NOTHING_STORED = 'Nothing in this request was stored.';

/** This refusal shows what the key holds, so it is only for a caller who may read the key. */
export function refuseKeyConflicts({ keyConflicts }: { keyConflicts: Problems }): void {
  keyConflicts.refuseIfAny(422, NOTHING_STORED);
}

/** Gives one warning for each kind, for the readers of a run that was taken all the same. */
export function describeKeyConflicts({ keyConflicts }: { keyConflicts: Problems }): Message[] {
  const lead = 'This run disagrees with the frozen key, so it does not count.';
  return keyConflicts.describeKinds().map(({ code, message }) => ({ code, message: `${lead} ${message}` }));
}
