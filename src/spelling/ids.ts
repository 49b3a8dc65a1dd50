import { daysIn } from './dates.ts';
import { wholeNumberIn } from './numbers.ts';

/** Several fields make one id with `|` between them. Any `|` of their own is escaped, so that no two ids become one. */
export function joinId(parts: readonly string[]): string {
  return parts.length === 1 ? parts[0]! : parts.map((part) => wholeNumberIn(part).replace(/[|\\]/g, '\\$&')).join('|');
}

/** Undoes `joinId`, given how many fields the id was read from. */
export function splitId(id: string, fields: number): string[] {
  return fields === 1 ? [id] : id.match(/(?:\\.|[^|\\])+/gs)!.map((part) => part.replace(/\\(.)/gs, '$1'));
}

/** pandas saves the id 7 as 7.0, so either spelling may stand for the other. */
export function spellingsOfId(id: string): string[] {
  const whole = wholeNumberIn(id);
  if (whole !== id) return [id, whole];
  return /^-?\d+$/.test(id) ? [id, `${id}.0`] : [id];
}

/** Live records have no key to say how an id is spelled. pandas saves 7 as 7.0, so both are stored and found as 7. */
export function liveId(id: string): string {
  return wholeNumberIn(id);
}

/** A spreadsheet rewrites what it can take for a number or a day, such as 007, 1-2, MAR-12 or twelve digits. */
export function mayChangeInSpreadsheet(id: string): boolean {
  if (/^[1-9]\d{0,10}$/.test(id)) return false;
  return /^[-+($.]?\d/.test(id) || daysIn(`${id} 2000`).MDY !== undefined;
}
