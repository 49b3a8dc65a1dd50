import * as z from 'zod';
import { OUTCOMES, ROUTE_CLASSES } from '../codes.ts';
import { Count, Message, perRateSchema, Rate } from './figures.ts';

export const Spread = z
  .object({ mean: z.number(), sd: z.number(), min: z.number(), max: z.number(), spread: z.number() })
  .meta({ id: 'Spread' });
export type Spread = z.infer<typeof Spread>;

export const LeftOut = z.object({ name: z.string(), reason: z.string() }).meta({ id: 'LeftOut' });
export type LeftOut = z.infer<typeof LeftOut>;

export const Variance = z
  .object({
    runs: z.array(z.string()),
    key: z.string(),
    config: z.string(),
    left_out: z.array(LeftOut),
    metrics: perRateSchema(Spread.or(z.null())).describe('Null for a rate that fewer than two of the runs have.'),
    worst: z.object({ run: z.string(), silent_error_rate: Rate }).describe('The figure to quote.'),
    distinct_records_out: Count,
    unstable_count: Count,
    unstable: z
      .array(
        z.object({
          id: z.string(),
          runs: z.array(
            z.object({
              run: z.string(),
              route: z.string(),
              route_class: z.enum(ROUTE_CLASSES),
              outcome: z.enum(OUTCOMES),
              confidence: z
                .number()
                .nullable()
                .describe('Nearest to failing the gate or, with no gate, the strongest.'),
            }),
          ),
        }),
      )
      .describe('Records whose class or outcome differs between runs: up to 1,000, silent errors first.'),
    warnings: z.array(Message),
  })
  .meta({ id: 'Variance' });
export type Variance = z.infer<typeof Variance>;
