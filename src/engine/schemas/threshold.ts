import * as z from 'zod';
import { Count, Headline, Message } from './figures.ts';

export interface ThresholdQuestion {
  target: number;
  output?: string;
}

export const SafeThreshold = z
  .object({
    run: z.string(),
    output: z.string(),
    target: z.number(),
    threshold: z.number().nullable().describe('A record goes out at this confidence or more. Null when none is safe.'),
    headline: Headline.or(z.null()).describe('The run at that threshold.'),
    summary: z.string(),
    reason: z.string().nullable().describe('Why no threshold is certified.'),
    as_run: Headline,
    tried: Count.describe('How many thresholds the search chose among.'),
    assumption: z.string().nullable().describe('What the figures rest on, when they are not exact.'),
    notes: z.array(Message),
    warnings: z.array(Message),
  })
  .meta({ id: 'SafeThreshold' });
export type SafeThreshold = z.infer<typeof SafeThreshold>;
