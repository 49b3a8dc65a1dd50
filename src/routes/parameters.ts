import * as z from 'zod';
import { Name, Reference } from '../services/schemas/common.ts';
import type { RequestContext } from './env.ts';

export const WORKFLOW = '/v1/workflows/{workflow}';
export const RUN = `${WORKFLOW}/runs/{run}` as const;

export const InWorkflow = z.object({ workflow: Name.meta({ example: 'support' }) });
export const InRun = InWorkflow.extend({ run: Name.meta({ example: 'monday' }) });

export const InKey = InWorkflow.extend({
  key: Reference.meta({ description: 'A fingerprint, or `current`.', example: 'current' }),
});

export const Id = z.string().meta({ example: '5f0c6a52-7d0b-4c53-9a51-3e1f8c2b7d44' });

/** `Number` would read a blank parameter as 0, and a word as NaN, which the refusal would then quote. */
export function numeric<Schema extends z.ZodNumber>(schema: Schema): z.ZodType<number, unknown> {
  return z.preprocess(
    (text) => (typeof text === 'string' && text.trim() !== '' && !Number.isNaN(+text) ? +text : text),
    schema,
  );
}

export const PageLimit = numeric(z.int().min(1).max(1000));

export const paging = {
  limit: PageLimit.default(100),
  cursor: z.string().optional().describe('The `next_cursor` of the page before.'),
};

export const regrade = {
  key: Reference.optional().describe('Grade on this key instead: a fingerprint, or `current`.'),
  config: Reference.optional().describe('Grade under this config instead: a fingerprint, or `current`.'),
};

export const version = Name.optional().describe('Runs of one version are repeats of the same code.');

export const versionOrRuns = {
  version,
  runs: z
    .string()
    .transform((names) => names.split(',').map((name) => name.trim()))
    .pipe(z.array(Name))
    .optional()
    .describe('Names, with commas between them. Give this or `version`.'),
};

export function flag(description: string): z.ZodOptional<z.ZodType<boolean, 'true' | 'false'>> {
  return z
    .enum(['true', 'false'])
    .transform((text) => text === 'true')
    .optional()
    .describe(description);
}

export const dryRun = flag('Say what was understood, and store nothing.');

/** A Worker does not know its own address, so links are made with the one that the request came to. */
export function originOf(c: RequestContext): string {
  return new URL(c.req.url).origin;
}
