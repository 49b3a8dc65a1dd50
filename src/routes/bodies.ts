import { Buffer } from 'node:buffer';
import type * as z from 'zod';
import { parseJsonBody } from '../intake/formats/json.ts';
import type { Upload } from '../intake/formats/upload.ts';
import { validate } from '../intake/validate.ts';
import { describeBytes, LIMITS } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import { withRoom } from '../services/room.ts';
import type { RequestContext } from './env.ts';

/** Hands a file of records to a job once there is room in memory for it and for what else the job will hold. */
export function withUpload<T>(c: RequestContext, alsoHeld: number, job: (upload: Upload) => Promise<T>): Promise<T> {
  const declared = Number(c.req.header('content-length') ?? LIMITS.bodyBytes);
  const remedy = 'Leave out what the config does not read, or send a run in parts to /runs/{run}/records.';
  // A body that is too large is refused without waiting its turn.
  const bytes = declared > LIMITS.bodyBytes ? 0 : declared + alsoHeld;
  return withRoom(bytes, async () => job(await readBody(c, LIMITS.bodyBytes, remedy)));
}

/** A config or another body that holds no records. It can only be JSON, so its Content-Type is not asked about. */
export async function readJson(c: RequestContext): Promise<unknown> {
  return parseJsonBody(await readBody(c, LIMITS.settingsBytes, 'Send less at a time.'));
}

export async function readValid<Schema extends z.ZodType>(
  c: RequestContext,
  schema: Schema,
  subject: string,
): Promise<z.output<Schema>> {
  return validate(schema, await readJson(c), subject);
}

async function readBody(c: RequestContext, limit: number, remedy: string): Promise<Upload> {
  const bytes = await bytesWithin(c.req.raw, limit);
  if (bytes) return { bytes, contentType: c.req.header('content-type') ?? '' };
  throw new Refusal(413, 'body_too_large', `The body is larger than ${describeBytes(limit)}, the limit. ${remedy}`);
}

/** Hono's body limit keeps the stream locked, and the rest of a refused body has yet to be drained. */
async function bytesWithin(request: Request, limit: number): Promise<Uint8Array | undefined> {
  const declared = request.headers.get('content-length');
  if (declared !== null || !request.body)
    return Number(declared) > limit ? undefined : new Uint8Array(await request.arrayBuffer());
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body.values({ preventCancel: true })) {
    size += chunk.length;
    if (size > limit) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
