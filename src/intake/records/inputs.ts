import { digest, sortedJson } from '../../engine/canonical.ts';
import { LIMITS } from '../../limits.ts';
import { lowerIfFlag } from '../../spelling/flags.ts';
import { isRow, nestsDeeperThan } from '../fields.ts';
import { withPlainLineEnds } from '../formats/text.ts';
import type { Clerk } from './clerk.ts';
import { opensStructure } from './structure.ts';

/** Nothing below the first accent is changed by normalizing, which would copy the whole input. */
const MAY_COMPOSE = /[\u0300-\uffff]/;

/**
 * The same for one input in any file format. Types, line ends, outer spaces and blank parts do not count, nor does
 * whether a list or an object came as itself or as the text of a cell.
 */
export function digestInput(clerk: Clerk, raw: unknown, field: string): string {
  const input = (typeof raw === 'string' && opensStructure(raw.trimStart()) && clerk.structure(raw)) || raw;
  if (nestsDeeperThan(input, LIMITS.nesting)) return clerk.objectToNesting(field) ?? '';
  const plain = asPlainText(input);
  return digest(typeof plain === 'string' ? plain : sortedJson(plain));
}

function asPlainText(input: unknown): unknown {
  if (Array.isArray(input)) {
    const items = input.map(asPlainText).filter((item) => item !== '');
    return items.length === 0 ? '' : items;
  }
  if (isRow(input)) {
    const parts = Object.entries(input)
      .map(([name, part]) => [name, asPlainText(part)])
      .filter(([, part]) => part !== '');
    return parts.length === 0 ? '' : Object.fromEntries(parts);
  }
  const text = String(input ?? '').trim();
  return lowerIfFlag(withPlainLineEnds(MAY_COMPOSE.test(text) ? text.normalize() : text));
}
