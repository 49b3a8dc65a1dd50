import { listSome, quote } from '../../engine/words.ts';
import { Refusal } from '../../refusal.ts';
import type { Notes } from '../notes.ts';
import { checkColumnCount } from './bounds.ts';
import { contentTypeOfFile, parameterOf } from './content-type.ts';
import type { FormField } from './form.ts';
import { decodeText, occurrencesOf } from './text.ts';
import type { Upload } from './upload.ts';

/** Gives the one file of a multipart upload or, when it has none, its fields. */
export async function openMultipart(upload: Upload, notes: Notes): Promise<Upload | FormField[]> {
  const fields: FormField[] = [];
  const files: File[] = [];
  for (const [name, value] of await parseParts(upload)) {
    if (typeof value === 'string') fields.push([name, value]);
    // A browser sends a nameless empty file for a file input left unused.
    else if (value.name !== '' || value.size > 0) files.push(value);
  }
  const [file] = files;
  if (!file) {
    // `formData` decodes fields leniently, so bytes that are not UTF-8 are refused here.
    decodeText({ bytes: upload.bytes, contentType: '' });
    return fields;
  }
  if (files.length > 1) {
    const names = listSome(files.map(({ name }) => quote(name)));
    throw new Refusal(422, 'several_files', `The upload holds several files: ${names}. Send one at a time.`);
  }
  if (fields.length > 0) notes.add('fields_beside_file');
  return { bytes: new Uint8Array(await file.arrayBuffer()), contentType: typeOf(file) };
}

/** The parts are counted first, as parsing very many would take the memory. */
export async function parseParts({ bytes, contentType }: Upload, most?: number): Promise<FormData> {
  const boundary = parameterOf(contentType, 'boundary');
  if (boundary) checkColumnCount(occurrencesOf(`\n--${boundary}`, new TextDecoder().decode(bytes)), most);
  try {
    return await new Response(bytes as BodyInit, { headers: { 'content-type': contentType } }).formData();
  } catch {
    throw new Refusal(
      400,
      'invalid_multipart',
      'The multipart upload is broken or cut short. If you set its Content-Type header yourself, remove it: the ' +
        'sending tool has to write it, with the boundary.',
    );
  }
}

function typeOf(file: File): string {
  const byName = contentTypeOfFile(file.name);
  if (!byName) return file.type;
  const charset = parameterOf(file.type, 'charset');
  return charset ? `${byName}; charset=${charset}` : byName;
}
