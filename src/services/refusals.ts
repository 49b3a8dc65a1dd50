import { Refusal } from '../refusal.ts';

export function noSuch(thing: string, name: string): Refusal {
  const detail = `There is no ${thing} ${name}. Check the name, and that the token is this team's.`;
  return new Refusal(404, 'not_found', detail);
}
