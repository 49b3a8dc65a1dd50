import * as z from 'zod';
import { Count, Message, Rate } from './figures.ts';

export const VERDICTS = ['fine', 'needed_a_person', 'cant_tell'] as const;
export const Verdict = z.enum(VERDICTS);
export type Verdict = z.infer<typeof Verdict>;

export const Estimate = z
  .object({ rate: z.number(), low: z.number(), high: z.number() })
  .meta({ id: 'Estimate', description: 'A rate worked out from checks, with its 95% range.' });
export type Estimate = z.infer<typeof Estimate>;

const Limit = z.object({
  max_silent_error_rate: z.number(),
  shown: z.enum(['under', 'over']).nullable().describe('The side of the limit on which the whole range lies.'),
  more_checks: Count.nullable().describe('How many more would show it, if the rate stays as it is.'),
});
export type Limit = z.infer<typeof Limit>;

const Judge = z.object({
  suspects: Count.describe('The covered records that met a `suspect_if` condition.'),
  share_of_records: z.number(),
  checked: Count,
  found: Count,
  estimated_errors: z.number(),
  share_of_errors: z.number().nullable().describe('Of the estimated errors, those among the suspects.'),
});
export type Judge = z.infer<typeof Judge>;

const ErrorPattern = z.object({
  output: z.string(),
  value: z.string().nullable().describe('What the workflow said. Null if it said nothing, or the output is no label.'),
  should_be: z.string().nullable().describe('What the check said in its place, if it said.'),
  kind: z.enum(['wrong', 'missing', 'uncorrected']).describe('`uncorrected` checks gave no other answer.'),
  records: Count,
});
export type ErrorPattern = z.infer<typeof ErrorPattern>;

const RoundInPeriod = z.object({
  number: Count,
  drawn_at: z.string(),
  standing: z.enum(['counted', 'open', 'too_few_checks', 'no_check_in_period']),
  records: Count.describe('The records of this period that it was drawn from.'),
  checked: Count,
  found: Count,
  silent_error_rate: Estimate.or(z.null()),
});
export type RoundInPeriod = z.infer<typeof RoundInPeriod>;

export const Statement = z
  .object({
    from: z.string().nullable(),
    to: z.string().nullable(),
    version: z.string().nullable(),
    records: Count,
    out: Count.describe('The records that went out unseen.'),
    straight_through: Rate.describe('Of the records whose route is known, those that went out unseen.'),
    failed_calls: Count,
    unknown_routes: z.array(z.object({ route: z.string(), records: Count })),
    covered: Count.describe('The records that went out and that a counted round speaks for.'),
    not_covered: Count,
    checked: Count.describe('Checks that said `fine` or `needed_a_person`.'),
    found: Count,
    cant_tell: Count,
    passed_over: Count.describe('Drawn records with no check, though a later one in their round has one.'),
    silent_error_rate: Estimate.or(z.null()).describe('Of the covered records, those that needed a person.'),
    estimated_errors: z.number().nullable(),
    limit: Limit.nullable(),
    judge: Judge.nullable(),
    test_run: z.object({ name: z.string(), version: z.string().nullable(), silent_error_rate: Rate }).nullable(),
    patterns: z.array(ErrorPattern).describe('What the errors that were found have in common.'),
    rounds: z.array(RoundInPeriod),
    summary: z.string(),
  })
  .meta({ id: 'Statement' });
export type Statement = z.infer<typeof Statement>;

export const Alert = z
  .object({ ...Message.shape, since: z.string() })
  .meta({ id: 'Alert', description: 'Something amiss in live traffic. It closes by itself.' });
export type Alert = z.infer<typeof Alert>;
