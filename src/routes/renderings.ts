import * as z from 'zod';
import type { RequestContext } from './env.ts';
import type { JsonAnswer } from './operation.ts';

const MEDIA_TYPES = {
  text: 'text/plain',
  markdown: 'text/markdown',
  junit: 'application/xml',
  csv: 'text/csv',
} as const;

type Rendering = keyof typeof MEDIA_TYPES;
type Texts<Others extends Rendering> = Record<(typeof MEDIA_TYPES)[Others], { schema: z.ZodString }>;

export const READABLE = ['text', 'markdown'] as const;

/** A format is asked for by name, never by `Accept`, because n8n's `Accept` lists text/html when it wants JSON. */
export function formats<Others extends Rendering>(others: readonly Others[]): z.ZodType<'json' | Others> {
  return z.enum<string[]>(['json', ...others]).default('json') as z.ZodType<'json' | Others>;
}

export function alsoAs<Schema, Others extends Rendering>(
  answer: JsonAnswer<Schema>,
  others: readonly Others[],
): JsonAnswer<Schema> & { content: Texts<Others> } {
  const texts = others.map((rendering) => [MEDIA_TYPES[rendering], { schema: z.string() }]);
  return { ...answer, content: { ...answer.content, ...Object.fromEntries(texts) } };
}

export function rendered(c: RequestContext, rendering: Rendering, text: string | ReadableStream): Response {
  return c.body(text, 200, { 'Content-Type': `${MEDIA_TYPES[rendering]}; charset=utf-8` });
}

/** The first piece is awaited before the response starts, so that a refusal can still set its status. */
export async function streamOf(pieces: AsyncGenerator<string>): Promise<ReadableStream> {
  const encoder = new TextEncoder();
  const first = await pieces.next();
  return new ReadableStream({
    start: (controller) => controller.enqueue(encoder.encode(first.value)),
    async pull(controller) {
      const { done, value } = await pieces.next();
      if (done) controller.close();
      else controller.enqueue(encoder.encode(value));
    },
  });
}
