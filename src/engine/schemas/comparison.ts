import * as z from 'zod';
import { Count, Headline, Message, perRate } from './figures.ts';
import { perMistake, Shift } from './mistakes.ts';

export const Noise = z.object({ spread: z.number(), runs: Count, verdict: z.enum(['beyond', 'within']) }).meta({
  id: 'Noise',
  description: 'The wider run-to-run spread of the two versions, and how many runs it rests on.',
});
export type Noise = z.infer<typeof Noise>;

const Side = z.object({ run: z.string(), key: z.string(), headline: Headline });

export const Comparison = z
  .object({
    before: Side,
    after: Side,
    records: Count,
    verdict: z.enum(['unreliable', 'worse', 'better', 'no_change', 'unclear']),
    summary: z.string(),
    regressions: z.array(Message.extend({ id: z.string().optional() })).describe('Why a release should stop.'),
    paired: perMistake(Shift.extend({ fixed_ids: z.array(z.string()), broke_ids: z.array(z.string()) })),
    changes: perRate(z.object({ change: z.number().nullable(), noise: Noise.or(z.null()) })),
    caveat: z.string(),
    warnings: z.array(Message),
  })
  .meta({ id: 'Comparison' });
export type Comparison = z.infer<typeof Comparison>;
