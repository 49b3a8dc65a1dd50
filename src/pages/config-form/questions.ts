import { FILES } from './questions/files.ts';
import { OUTPUT } from './questions/outputs.ts';
import { type Question, under } from './questions/question.ts';
import { RECORDS } from './questions/records.ts';
import { DECISION, STRICTNESS } from './questions/routes.ts';

/** Every question, by the path to its answer. `#` stands for a place in a list. */
const QUESTIONS = new Map(
  Object.entries({ ...DECISION, ...RECORDS, ...under('outputs.#', OUTPUT), ...STRICTNESS, ...FILES }),
);

export const QUESTION_PATHS: readonly string[] = [...QUESTIONS.keys()];

export function questionAt(path: string): Question | undefined {
  return path.includes('#') ? undefined : QUESTIONS.get(path.replace(/\.\d{1,3}(?=\.|$)/g, '.#'));
}
