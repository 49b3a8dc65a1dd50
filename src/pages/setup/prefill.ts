import { fingerprint } from '../../engine/canonical.ts';

export type Fields = [name: string, value: string | undefined][];

/** Fills in a step with guesses. What a person chose there stands, until an earlier step changes what was guessed. */
export function prefill(values: URLSearchParams, step: string, guesses: Fields): void {
  const basis = fingerprint(JSON.stringify(guesses));
  if (values.get(`guessed.${step}`) === basis) return;
  for (const name of new Set(values.keys())) if (name.startsWith(`${step}.`)) values.delete(name);
  for (const [name, value] of guesses) if (value !== undefined) values.append(`${step}.${name}`, value);
  values.set(`guessed.${step}`, basis);
}
