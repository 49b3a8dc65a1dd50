import { describeBytes, LIMITS } from '../limits.ts';
import { Refusal } from '../refusal.ts';

export function tooLargeToStore(thing: 'key' | 'run'): Refusal {
  const detail = `The ${thing} would take more than ${describeBytes(LIMITS.storedBytes)} when stored, the limit. Send fewer records, or fewer fields.`;
  return new Refusal(413, 'too_large_to_store', detail);
}

export function noSuch(thing: string, name: string): Refusal {
  return new Refusal(
    404,
    'not_found',
    `There is no ${thing} ${name}. Check the name, and that the token is this team's.`,
  );
}
