import { FILE_QUESTIONS } from './files.ts';
import { OUTPUT_QUESTIONS } from './outputs.ts';
import { type FormQuestion, under } from './question.ts';
import { RECORD_QUESTIONS } from './records.ts';
import { DECISION_QUESTIONS, STRICTNESS_QUESTIONS } from './routes.ts';

/** A question is found by the path to its answer, in which `#` stands for a place in a list. */
const QUESTIONS = new Map(
  Object.entries({
    ...DECISION_QUESTIONS,
    ...RECORD_QUESTIONS,
    ...under('outputs.#', OUTPUT_QUESTIONS),
    ...STRICTNESS_QUESTIONS,
    ...FILE_QUESTIONS,
  }),
);

export const QUESTION_PATHS: readonly string[] = [...QUESTIONS.keys()];

export function questionAt(path: string): FormQuestion | undefined {
  return path.includes('#') ? undefined : QUESTIONS.get(path.replace(/\.\d{1,3}(?=\.|$)/g, '.#'));
}
