// Admission has already read the body when a handler runs. These functions hand it over, or refuse it.
import type * as z from 'zod';
import { parseJsonBody } from '../intake/formats/json.ts';
import type { Upload } from '../intake/formats/upload.ts';
import { validate } from '../intake/validate.ts';
import { describeBytes, LIMITS } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import { requireStorage } from '../services/storage.ts';
import { SMALL_BODY_BYTES } from './admission/receive.ts';
import type { RequestContext } from './env.ts';
import { sessionOf } from './middleware/access.ts';

/** Reads a body that holds records: a key, a run or a part of one. A team whose storage is full may send none. */
export async function readUpload(c: RequestContext): Promise<Upload> {
  const remedy = 'Leave out what the config does not read, or send a run in parts to /runs/{run}/records.';
  const upload = bodyWithin(c, LIMITS.bodyBytes, remedy);
  await requireStorage(sessionOf(c), upload.bytes.length);
  return upload;
}

/** Reads a config, a form or another body that holds no records. A sender with no team's token may send very little. */
export function readSettings(c: RequestContext): Upload {
  return bodyWithin(c, c.var.access ? LIMITS.settingsBytes : SMALL_BODY_BYTES, 'Send less at a time.');
}

/** A body that has a schema can only be JSON, so its Content-Type is not asked about. */
export function readValid<Schema extends z.ZodType>(
  c: RequestContext,
  schema: Schema,
  subject: string,
): z.output<Schema> {
  return validate(schema, parseJsonBody(readSettings(c)), subject);
}

function bodyWithin(c: RequestContext, limit: number, remedy: string): Upload {
  const { body } = c.var;
  if (body === 'stalled') {
    const detail = `The body stopped arriving for ${LIMITS.stallSeconds} seconds, or took more than ${LIMITS.uploadSeconds} in all. Nothing of it was stored. Check the connection, and send it again.`;
    throw new Refusal(408, 'body_stalled', detail);
  }
  if (body === 'too large' || body.length > limit)
    throw new Refusal(413, 'body_too_large', `The body is larger than ${describeBytes(limit)}, the limit. ${remedy}`);
  return { bytes: body, contentType: c.req.header('content-type') ?? '' };
}
