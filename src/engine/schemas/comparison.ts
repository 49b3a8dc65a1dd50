import * as z from 'zod';
import { Count, Headline, Message, perRateSchema, Rate } from './figures.ts';
import { perMistakeSchema, Shift } from './mistakes.ts';
import { LeftOut } from './variance.ts';

export const Noise = z.object({ spread: z.number(), runs: Count, verdict: z.enum(['beyond', 'within']) }).meta({
  id: 'Noise',
  description: 'The wider run-to-run spread of the two versions, and how many runs it rests on.',
});
export type Noise = z.infer<typeof Noise>;

const Average = z.number().min(0);

const AverageRate = z.object({ ...Rate.shape, count: Average, of: Average }).meta({
  id: 'AverageRate',
  description: 'A rate in an average run. With several runs, its count and base are rounded to tenths.',
});

/** An average over several runs can be fractional, so whole counts become plain numbers. */
function averaged(figure: z.ZodType): z.ZodType {
  if (figure === Count) return Average;
  return figure instanceof z.ZodNullable ? AverageRate.or(z.null()) : AverageRate;
}

export const AverageHeadline = z
  .object(Object.fromEntries(Object.entries(Headline.shape).map(([name, figure]) => [name, averaged(figure)])))
  .meta({ id: 'AverageHeadline' }) as unknown as z.ZodType<Headline>;
export type AverageHeadline = Headline;

export const ComparedSide = z
  .object({
    run: z.string().describe('The newest of its runs.'),
    runs: z.array(z.string()).describe('The runs that were used, oldest first.'),
    version: z.string().nullable().describe('Null unless the side was asked for as a version.'),
    key: z.string(),
    headline: AverageHeadline.describe('Over the records that both sides have.'),
    compared: AverageHeadline.describe('The same without failed calls. The verdict and `changes` rest on this.'),
  })
  .meta({ id: 'ComparedSide' });
export type ComparedSide = z.infer<typeof ComparedSide>;

export const PairedShift = Shift.extend({
  fixed_in_every_run: Count,
  broke_in_every_run: Count,
  fixed_ids: z.array(z.string()).describe('Those that changed in every run come first.'),
  broke_ids: z.array(z.string()).describe('Those that changed in every run come first.'),
});
export type PairedShift = z.infer<typeof PairedShift>;

export const RateChange = z.object({ change: z.number().nullable(), noise: Noise.or(z.null()) });
export type RateChange = z.infer<typeof RateChange>;

export const ToSettle = z
  .object({
    more_runs: Count.nullable().describe('Of each version. Null when it is not known, or runs would not be enough.'),
    more_records: Count.nullable().describe('Null when it is not known, or no key could hold enough.'),
    message: z.string(),
  })
  .meta({ id: 'ToSettle', description: 'What would give a fresh test an 80% chance, if the change seen is true.' });
export type ToSettle = z.infer<typeof ToSettle>;

const RangeEnd = z.number().nullable().describe('The range leaves out 0 exactly when the rate counts as having moved.');

export const Comparison = z
  .object({
    before: ComparedSide,
    after: ComparedSide,
    config: z.string().describe('The config that both sides are graded on.'),
    left_out: z.array(LeftOut).describe("The versions' runs that could not be used."),
    records: Count.describe('The records that both sides have, with the same input.'),
    new_records: z
      .object({ records: Count, silent_error_rate: AverageRate })
      .nullable()
      .describe('The records that only the later side has. The verdict does not cover them.'),
    failed_calls_left_out: z.object({
      calls: Count,
      records: Count.describe('Those with no answer on one side, which are left out of both.'),
    }),
    verdict: z.enum(['unreliable', 'worse', 'better', 'no_change', 'unclear']),
    summary: z.string(),
    to_settle: ToSettle.or(z.null()).describe('Null unless the verdict is unclear.'),
    regressions: z.array(Message.extend({ id: z.string().optional() })).describe('Why a release should stop.'),
    paired: perMistakeSchema(PairedShift),
    changes: perRateSchema(RateChange).extend({
      silent_error_rate: RateChange.extend({ low: RangeEnd, high: RangeEnd }),
    }),
    caveat: z.string(),
    warnings: z.array(Message),
  })
  .meta({ id: 'Comparison' });
export type Comparison = z.infer<typeof Comparison>;
