import { Buffer } from 'node:buffer';
import type { Handler } from 'hono';
import { quote } from '../../engine/words.ts';
import { contentTypeOfFile, encodingOf } from '../../intake/formats/content-type.ts';
import { parseParts } from '../../intake/formats/multipart.ts';
import type { Upload } from '../../intake/formats/upload.ts';
import { LIMITS, TABLE_LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { readUpload } from '../../routes/bodies.ts';
import type { Env, RequestContext } from '../../routes/env.ts';
import { type FormPage, orRedraw } from './forms.ts';

/** A file is carried from page to page as base64, which is a third larger and must still fit in a request. */
export const CARRIED_BYTES: number = LIMITS.bodyBytes / 2;

export interface FormWithFiles {
  values: URLSearchParams;
  upload: (name: string) => Upload;
}

interface SentFile {
  fileName: string;
  bytes: Buffer;
}

/** This is `submit` for a form that has files. */
export function submitFiles(
  page: FormPage,
  act: (c: RequestContext, form: FormWithFiles) => Promise<Response>,
): Handler<Env> {
  return (c) => {
    const values = new URLSearchParams();
    return orRedraw(c, page, values, async () => {
      const chosen = await readParts(await readUpload(c), values);
      return act(c, { values, upload: (name) => uploadOf(values, name, chosen.get(name)) });
    });
  };
}

export function carriedFiles(values: URLSearchParams): FormWithFiles {
  return { values, upload: (name) => uploadOf(values, name, undefined) };
}

/** The form's text goes into `values` as it is read, so that a refusal can show it again. */
async function readParts(body: Upload, values: URLSearchParams): Promise<Map<string, SentFile>> {
  if (encodingOf(body.contentType) !== 'multipart')
    throw new Refusal(415, 'unsupported_type', 'This form takes files. Send it from its page.');
  const chosen = new Map<string, SentFile>();
  for (const [name, part] of await parseParts(body, TABLE_LIMITS.fields))
    if (typeof part === 'string') values.append(name, part);
    else if (part.name) chosen.set(name, { fileName: part.name, bytes: Buffer.from(await part.arrayBuffer()) });

  // A chosen file replaces pasted text, and either replaces a file that was carried over.
  for (const [name, text] of [...values])
    if (name.endsWith('.text') && text.trim()) forgetFile(values, name.slice(0, -'.text'.length));
  for (const [name, file] of chosen) carry(values, name, file);
  return chosen;
}

/** When a file is too large to carry, only its name is kept, so that the page can ask for it again. */
function carry(values: URLSearchParams, name: string, { fileName, bytes }: SentFile): void {
  values.delete(`${name}.text`);
  values.set(`${name}.name`, fileName);
  if (bytes.length > CARRIED_BYTES) values.delete(`${name}.bytes`);
  else values.set(`${name}.bytes`, bytes.toString('base64url'));
}

function uploadOf(values: URLSearchParams, name: string, chosen: SentFile | undefined): Upload {
  const pasted = values.get(`${name}.text`) ?? '';
  if (pasted.trim())
    return { bytes: Buffer.from(pasted), contentType: /^\s*[[{]/.test(pasted) ? 'application/json' : 'text/csv' };
  const { fileName, bytes } = chosen ?? {
    fileName: values.get(`${name}.name`),
    bytes: Buffer.from(values.get(`${name}.bytes`) ?? '', 'base64url'),
  };
  if (!fileName) throw new Refusal(422, 'no_records', `Choose a file for the ${name}, or paste it.`);
  const contentType = contentTypeOfFile(fileName);
  if (contentType) return { bytes, contentType };
  throw new Refusal(415, 'unsupported_type', `${quote(fileName)} cannot be read. Save it as .csv, .xlsx or .json.`);
}

export function forgetFile(values: URLSearchParams, name: string): void {
  values.delete(`${name}.name`);
  values.delete(`${name}.bytes`);
}
