import type { Source } from '../../intake/survey.ts';
import { describeBytes } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { partsOf } from '../common/fields.ts';
import { CARRIED_BYTES, type FormWithFiles, forgetFile } from '../common/files.ts';

export type Side = 'key' | 'run';
export type Sources = Record<Side, Source>;

const NAMES: Record<Side, string> = { key: 'the key', run: 'the sample run' };

/** The set-up's two files, and where in each the records are. */
export function readSources(form: FormWithFiles): Sources {
  const key = sourceOf(form, 'key');
  const run = sourceOf(form, 'run');
  if (key.upload.bytes.length + run.upload.bytes.length <= CARRIED_BYTES) return { key, run };
  // A form that carried them both could not be sent again.
  for (const side of ['key', 'run']) forgetFile(form.values, side);
  const limit = `The set-up takes ${describeBytes(CARRIED_BYTES)} for the two files together.`;
  const remedy = 'Set up with some of the records, then freeze the whole key on the Key page.';
  throw new Refusal(413, 'body_too_large', `${limit} ${remedy}`);
}

/** There are two files, so a refusal says which. */
export function blame(side: Side): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.status, error.code, `In ${NAMES[side]}: ${error.message}`, error.problems);
  };
}

function sourceOf({ values, upload }: FormWithFiles, side: Side): Source {
  const typed = (part: string): string | undefined => values.get(`${side}.${part}`)?.trim() || undefined;
  const nodes = partsOf(values.get(`${side}.node`), '|');
  const settings = { sheet: typed('sheet'), node: nodes.length > 0 ? nodes : undefined, records_at: typed('list') };
  return { upload: upload(side), settings };
}
