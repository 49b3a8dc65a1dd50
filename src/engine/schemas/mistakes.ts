import * as z from 'zod';
import { Count } from './figures.ts';

export const Shift = z
  .object({
    fixed: Count,
    broke: Count,
    low: z.number(),
    high: z.number(),
    verdict: z.enum(['better', 'worse', 'no_change', 'unclear']),
  })
  .meta({
    id: 'Shift',
    description: "Records fixed and broken, with Tango's 95% range for (broke - fixed) / records.",
  });
export type Shift = z.infer<typeof Shift>;

type PerMistakeSchema<T extends z.ZodType> = z.ZodObject<
  Record<'silent_errors' | 'safeguard_failures' | 'needless_reviews', T> &
    Record<'silent_omissions' | 'misroutes', z.ZodUnion<[T, z.ZodNull]>>
>;

export function perMistakeSchema<T extends z.ZodType>(figure: T): PerMistakeSchema<T> {
  return z.object({
    silent_errors: figure,
    silent_omissions: figure.or(z.null()),
    safeguard_failures: figure,
    needless_reviews: figure,
    misroutes: figure.or(z.null()),
  });
}
