import * as z from 'zod';

const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._:-]{0,99}$/u;

export function isName(text: string | undefined): text is string {
  return text !== undefined && NAME.test(text);
}

/** Workflows, runs and versions are all named by this rule. */
export const Name = z
  .string()
  .refine(isName, 'a name is up to 100 letters, digits, spaces and . _ : -, starting with a letter or digit');

/** Any other text names no team, token or share, and Postgres would refuse to compare it. */
export function isId(text: string): boolean {
  return z.guid().safeParse(text).success;
}

export const Fingerprint = z.string().describe('A SHA-256, in hex.');

export const Reference = z
  .string()
  .regex(
    /^(current|[0-9a-f]{64})$/,
    'give "current", or all 64 digits of a fingerprint. A report as JSON has them, where text shows 12',
  );

export const Time = z.iso.datetime();

export const LastUsed = Time.nullable().describe('To within a minute. It is null if no use has been seen.');

/** A label tells one token, link or team from another in a list. */
export const Label = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .regex(/^\P{Cc}*$/u, 'it must be one line of text');

export const Authored = {
  created_at: Time,
  created_by: z.string().describe("The name of the writer's token."),
  created_by_id: z
    .uuid()
    .nullable()
    .describe("That token's id, as names repeat. It is null on what was written before ids were kept."),
};

/** A remark is a reason or a note that someone wrote. */
export const Remark = z
  .string()
  .trim()
  .max(2000)
  .refine((text) => !text.includes('\0'), 'it holds a NUL');
