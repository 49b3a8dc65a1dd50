import * as z from 'zod';
import type { Upload } from '../../intake/formats/upload.ts';
import { validate } from '../../intake/validate.ts';
import { Refusal } from '../../refusal.ts';
import type { RequestContext } from '../../routes/env.ts';
import { withoutFloatError } from '../../views/words/numbers.ts';
import type { SentForm } from './parts/form.tsx';

/** People type a percentage, and the services take a share. */
export const Percentage: z.ZodType<number, string> = z
  .string()
  .transform(Number)
  .refine((number) => number > 0 && number < 100, 'give a percentage above 0 and under 100')
  .transform((number) => withoutFloatError(number / 100));

export async function readFormFields(
  { bytes, contentType }: Upload,
  values = new URLSearchParams(),
): Promise<URLSearchParams> {
  const form = await new Response(bytes as BodyInit, { headers: { 'content-type': contentType } })
    .formData()
    .catch(() => {
      throw new Refusal(400, 'invalid_multipart', 'The form is broken or was cut short. Send it again from its page.');
    });
  for (const [name, value] of form) if (typeof value === 'string') values.append(name, value);
  return values;
}

/** A browser sends every field of a form, so one that was left blank counts as left out. */
export function parseFields<Schema extends z.ZodType>(schema: Schema, values: URLSearchParams): z.output<Schema> {
  const given = [...values].map(([name, value]) => [name, value.trim()]).filter(([, value]) => value);
  return validate(schema, Object.fromEntries(given), 'form');
}

export function partsOf(text: string | null, separator: string): string[] {
  return (text ?? '')
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
}

export function queryOf(c: RequestContext): URLSearchParams {
  return new URL(c.req.url).searchParams;
}

export function withDefaults(form: SentForm, defaults: Record<string, string | null | undefined>): SentForm {
  const values = new URLSearchParams(form.values);
  for (const [name, value] of Object.entries(defaults)) if (value && !values.has(name)) values.set(name, value);
  return { ...form, values };
}

export function badAnswer(detail: string): Refusal {
  return new Refusal(422, 'bad_setting', detail);
}
