import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { OUTCOMES, ROUTE_CLASSES } from '../codes.ts';
import { Count, Headline, Message, Rate } from './figures.ts';

function perRate<T extends z.ZodType>(figure: T) {
  return z.object({
    silent_error_rate: figure,
    straight_through: figure,
    silent_omissions: figure,
    review_precision: figure,
    block_precision: figure,
  });
}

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
    metrics: perRate(Spread.or(z.null())).describe('Null for a rate that fewer than two of the runs have.'),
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

export function perMistake<T extends z.ZodType>(figure: T): PerMistakeSchema<T> {
  return z.object({
    silent_errors: figure,
    silent_omissions: figure.or(z.null()),
    safeguard_failures: figure,
    needless_reviews: figure,
    misroutes: figure.or(z.null()),
  });
}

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

const Decision = z.enum(['add', 'reject', 'pending']);

export const Gap = z
  .object({
    id: z.string(),
    output: z.string(),
    value: z.string(),
    stated_in: Count,
    applied_in: Count,
    every_run: z.boolean(),
    clears_silent_error: z.boolean(),
    input: z.unknown(),
    ruling: Decision.nullable(),
  })
  .meta({ id: 'Gap', description: "A value that runs state and the record's key lacks." });
export type Gap = z.infer<typeof Gap>;

const shortText = z.string().min(1).max(LIMITS.textLength);

export const NewRuling = z
  .strictObject({
    id: z.union([shortText, z.int()]),
    output: shortText,
    value: z.union([shortText, z.number()]),
    ruling: Decision,
    note: z.string().max(2000).nullish(),
    by: shortText.nullish(),
    on: shortText.nullish(),
  })
  .meta({ id: 'NewRuling' });
export type NewRuling = z.infer<typeof NewRuling>;
