import * as z from 'zod';
import type { Code } from '../../catalogue/catalogue.ts';

export const Count = z.int().min(0);

export const Message = z
  .object({ code: z.string() as z.ZodType<Code>, message: z.string() })
  .meta({ id: 'Message', description: 'A warning, a note or a reason. The code is stable; the wording is not.' });
export type Message = z.infer<typeof Message>;

export const Rate = z
  .object({
    count: Count,
    of: Count,
    rate: z.number().nullable(),
    low: z.number().nullable(),
    high: z.number().nullable(),
  })
  .meta({ id: 'Rate', description: 'A count, its base and a 95% Wilson range. A base of 0 gives nulls, never 0%.' });
export type Rate = z.infer<typeof Rate>;

export const Headline = z
  .object({
    silent_error_rate: Rate.describe('Of the records that went out unseen, those that needed a person.'),
    straight_through: Rate.describe('Of all records, those that went out unseen.'),
    silent_omissions: Rate.nullable().describe('Of the wanted records, those dropped with nobody told.'),
    review_precision: Rate.describe('Of the records sent to a person, those that needed one.'),
    block_precision: Rate.nullable().describe('Of the blocked records, those that the key blocks too.'),
    needless_reviews: Count,
    safeguard_failures: Count,
    failed_calls: Count,
  })
  .meta({ id: 'Headline' });
export type Headline = z.infer<typeof Headline>;

export type RateName = { [Name in keyof Headline]: Headline[Name] extends number ? never : Name }[keyof Headline];

/** Makes the schema of an object with one figure for each rate of the headline. */
export function perRateSchema<T extends z.ZodType>(figure: T): z.ZodObject<Record<RateName, T>> {
  const names = Object.entries(Headline.shape).flatMap(([name, schema]) => (schema === Count ? [] : name));
  return z.object(Object.fromEntries(names.map((name) => [name, figure])) as Record<RateName, T>);
}

export const Scores = z
  .object({ tp: Count, fp: Count, fn: Count, precision: Rate, recall: Rate, f1: z.number().nullable() })
  .meta({ id: 'Scores', description: 'Applied values that were right (tp) and wrong (fp), and slots unfilled (fn).' });
export type Scores = z.infer<typeof Scores>;

export const Target = z
  .object({
    shown: z.boolean().describe('The whole range is under the target.'),
    minimum: Count.describe('The smallest base that shows the target, with no errors.'),
    planned: Count.nullable().describe('The base that gives a fresh test an 80% chance, if the rate seen is true.'),
  })
  .meta({ id: 'Target' });
export type Target = z.infer<typeof Target>;

export const Release = z.object({ passed: z.boolean(), reasons: z.array(Message) }).meta({ id: 'Release' });
export type Release = z.infer<typeof Release>;
