import { Buffer } from 'node:buffer';
import type * as z from 'zod';
import { parseJsonBody } from '../intake/formats/json.ts';
import type { Upload } from '../intake/formats/upload.ts';
import { validate } from '../intake/validate.ts';
import { describeBytes, LIMITS } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import { SMALL_BYTES, withRoom, withSettingsRoom } from './admission/room.ts';
import type { RequestContext } from './env.ts';

/** A body that has yet to be read, and the most that it can weigh. */
interface Arriving {
  bytes: number;
  read: () => Promise<Upload>;
}

/** Hands a file of records to a job once there is room in memory for it and for what else the job will hold. */
export async function withUpload<T>(
  c: RequestContext,
  alsoHeld: number,
  job: (upload: Upload) => Promise<T>,
): Promise<T> {
  const remedy = 'Leave out what the config does not read, or send a run in parts to /runs/{run}/records.';
  const body = await openBody(c.req.raw, LIMITS.bodyBytes, remedy);
  return withRoom(body.bytes + alsoHeld, async () => job(await body.read()));
}

/** The same for a config or another body that holds no records. */
export async function withSettings<T>(c: RequestContext, job: (body: Upload) => Promise<T>): Promise<T> {
  const body = await openBody(c.req.raw, LIMITS.settingsBytes, 'Send less at a time.');
  return withSettingsRoom(body.bytes, async () => job(await body.read()));
}

/** Such a body can only be JSON, so its Content-Type is not asked about. */
export function withValid<Schema extends z.ZodType, T>(
  c: RequestContext,
  schema: Schema,
  subject: string,
  job: (body: z.output<Schema>) => Promise<T>,
): Promise<T> {
  return withSettings(c, (body) => job(validate(schema, parseJsonBody(body), subject)));
}

/** Someone who has yet to sign in is given no room, so their body must be small enough to need none. */
export async function readSmall(c: RequestContext): Promise<Upload> {
  return (await openBody(c.req.raw, SMALL_BYTES, 'Send less.')).read();
}

/** Hono's body limit keeps the stream locked, and the rest of a refused body has yet to be drained. */
async function openBody(request: Request, limit: number, remedy: string): Promise<Arriving> {
  const contentType = request.headers.get('content-type') ?? '';
  const declared = request.headers.get('content-length');
  const tooLarge = (): Refusal =>
    new Refusal(413, 'body_too_large', `The body is larger than ${describeBytes(limit)}, the limit. ${remedy}`);
  if (Number(declared) > limit) throw tooLarge();
  const { body } = request;
  if (declared !== null || !body)
    return {
      bytes: Number(declared),
      read: async () => ({ bytes: new Uint8Array(await request.arrayBuffer()), contentType }),
    };

  // With no length given, the start is read at once, so that one record does not wait for room for the largest body.
  const start = await readPast(body, SMALL_BYTES);
  return {
    bytes: start.length > SMALL_BYTES ? limit : start.length,
    async read() {
      const bytes = await readPast(body, limit, start);
      if (bytes.length > limit) throw tooLarge();
      return { bytes, contentType };
    },
  };
}

/** Reads to the end, or until there are more than `most` bytes. */
async function readPast(body: ReadableStream<Uint8Array>, most: number, start?: Uint8Array): Promise<Uint8Array> {
  const chunks = start ? [start] : [];
  let size = start?.length ?? 0;
  for await (const chunk of body.values({ preventCancel: true })) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > most) break;
  }
  return Buffer.concat(chunks);
}
