import type { Code } from '../../../catalogue/catalogue.ts';
import { type Control, select } from '../controls.ts';

export interface FormQuestion {
  label: string;
  hint?: string;
  control: Control;
  /** The form shows this until someone answers. */
  usual?: unknown;
  /** A refusal calls the setting by this name. Without one, the name is the end of the question's own path. */
  setting?: string;
  /** A refusal with this code leads to the question even when its message does not name the setting. */
  fixes?: Code;
}

export type Questions = Record<string, FormQuestion>;

export const DATE_ORDER = select(
  [
    ['DMY', 'Day first: 03/04 is 3 April'],
    ['MDY', 'Month first: 03/04 is March 4'],
  ],
  'No date could be read both ways',
);

export function under(path: string, questions: Questions): Questions {
  return Object.fromEntries(Object.entries(questions).map(([name, question]) => [`${path}.${name}`, question]));
}
