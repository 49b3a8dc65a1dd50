import * as z from 'zod/mini';
import { LIMITS } from '../../limits.ts';

// These are the pieces that the config's settings are made of. They use zod's mini form, which loads in less than
// half the time, because `unseen grade` loads them at every start.

export function text(longest: number): z.ZodMiniString {
  return z.string().check(z.minLength(1), z.maxLength(longest));
}

export function listOf<Item extends z.ZodMiniType>(item: Item): z.ZodMiniArray<Item> {
  return z.array(item).check(z.minLength(1));
}

export const name = text(LIMITS.textLength);
export const field = name.check(z.describe('A field name or a dotted path.'));
export const value = z.union([name, z.number(), z.boolean()]);
export const share = z.number().check(z.gte(0), z.lte(1));
export const count = z.int().check(z.gte(0));
