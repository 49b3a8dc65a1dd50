import * as z from 'zod';
import type { InputSettings } from '../../engine/schemas/config.ts';
import type { Upload } from '../../intake/formats/upload.ts';
import { type SurveyedColumn, surveyColumns } from '../../intake/survey.ts';
import { describeBytes } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { Name } from '../../services/schemas/common.ts';
import { parseFields } from '../common/fields.ts';
import { CARRIED_BYTES, type FormWithFiles, forgetFile } from '../common/files.ts';
import { attempt } from '../common/forms.ts';
import type { Answers } from '../config-form/answers.ts';
import { withSentAnswers } from '../config-form/reading.ts';
import { guessFromPastRecords, guessRouting, guessWithKey } from './guesses/answers.ts';
import { type Progress, seenColumn, withAnswers } from './progress.ts';

export const NO_ANSWERS: Answers = {
  routing: {},
  ids: { key: [], predictions: [] },
  outputs: [],
  routes: [],
  inputs: [],
  groupFields: [],
};

const Named = z.object({ name: Name });

/** Someone may go back and mend a file, so earlier answers stand for as long as the files have the same columns. */
export async function progressFrom(form: FormWithFiles, earlier: Progress | undefined): Promise<Progress> {
  const { name } = parseFields(Named, new URLSearchParams({ name: form.values.get('name') ?? '' }));
  const { key, run } = await surveyFiles(form);
  const columns = { key: key?.map(seenColumn), run: run.map(seenColumn) };
  if (earlier && namesOf(earlier.columns) === namesOf(columns))
    return withAnswers({ ...earlier, name, columns }, withSentAnswers(earlier.answers, form.values));

  // What a person said about the workflow itself holds for other files too.
  const { routing, routes, release } = earlier?.answers ?? NO_ANSWERS;
  const answers = { ...NO_ANSWERS, routing: { ...guessRouting(key, run), by: routing.by }, routes, release };
  return withAnswers({ name, columns, answers }, withSentAnswers(answers, form.values));
}

/** A column called `verdict` is a route in one workflow and an output in another, so this waits until that is known. */
export async function withColumnsGuessed(progress: Progress, files: FormWithFiles): Promise<Progress> {
  const { key, run } = await surveyFiles(files);
  const { routing: said, routes, release } = progress.answers;
  const routing = said.by === 'field' ? said : { ...said, gold_field: undefined };
  const guesses = key ? guessWithKey(key, run, routing) : guessFromPastRecords(run, routing);
  return withAnswers(progress, withSentAnswers({ ...guesses, routing, routes, release }, files.values));
}

export function uploadsIn({ values, upload }: FormWithFiles): { key?: Upload; run: Upload } {
  const key = values.get('has_key') === 'no' ? undefined : upload('key');
  const run = upload('run');
  if ((key?.bytes.length ?? 0) + run.bytes.length <= CARRIED_BYTES) return { key, run };
  // A form that carried both files would be too large to send again.
  for (const side of ['key', 'run']) forgetFile(values, side);
  const limit = `The set-up takes ${describeBytes(CARRIED_BYTES)} for its files together.`;
  throw new Refusal(413, 'body_too_large', `${limit} Set up with some of the records, and send them all afterwards.`);
}

async function surveyFiles(form: FormWithFiles): Promise<{ key?: SurveyedColumn[]; run: SurveyedColumn[] }> {
  const uploads = uploadsIn(form);
  const { input: where } = withSentAnswers(NO_ANSWERS, form.values);
  const key = uploads.key && (await survey('the key', uploads.key, where?.key));
  return { key, run: await survey(key ? 'the sample run' : 'the past records', uploads.run, where?.predictions) };
}

/** There may be two files, so a refusal says which. */
async function survey(file: string, upload: Upload, settings: InputSettings = {}): Promise<SurveyedColumn[]> {
  const { answer, refusal } = await attempt(() => surveyColumns({ upload, settings }));
  if (refusal) throw new Refusal(refusal.status, refusal.code, `In ${file}: ${refusal.message}`, refusal.problems);
  return answer!;
}

function namesOf({ key, run }: Progress['columns']): string {
  return JSON.stringify([key, run].map((columns) => columns?.map(({ name }) => name).sort()));
}
