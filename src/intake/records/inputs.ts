import { digest, sortedJson } from '../../engine/canonical.ts';
import { LIMITS } from '../../limits.ts';
import { isRow, nestsDeeperThan } from '../fields.ts';
import { type Clerk, lowerIfFlag } from './clerk.ts';

/** The same for one input in any file format: types, line ends, outer spaces and blank parts do not count. */
export function digestInput(clerk: Clerk, input: unknown, field: string): string {
  if (nestsDeeperThan(input, LIMITS.nesting)) return clerk.objectToNesting(field) ?? '';
  const plain = asPlainText(input);
  return digest(typeof plain === 'string' ? plain : sortedJson(plain));
}

function asPlainText(input: unknown): unknown {
  if (Array.isArray(input)) return input.length === 0 ? '' : input.map(asPlainText);
  if (!isRow(input))
    return lowerIfFlag(
      String(input ?? '')
        .trim()
        .normalize()
        .replace(/\r\n?/g, '\n'),
    );
  const parts = Object.entries(input)
    .map(([name, part]) => [name, asPlainText(part)])
    .filter(([, part]) => part !== '');
  return parts.length === 0 ? '' : Object.fromEntries(parts);
}
