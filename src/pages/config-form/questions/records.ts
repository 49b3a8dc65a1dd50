import { column, columns, tick } from '../controls.ts';
import { DATE_ORDER, type Questions } from './question.ts';

export const RECORD_QUESTIONS: Questions = {
  'ids.key.#': { label: 'Id, in the key', control: column('key', 'None'), setting: 'id_field' },
  'ids.predictions.#': { label: 'Id, in the run', control: column('run', 'None'), setting: 'id_field' },
  inputs: {
    label: 'Inputs',
    hint: 'What the workflow is given. A shared report never shows them.',
    control: columns('key'),
    setting: 'input_field',
  },
  groupFields: {
    label: 'Groups',
    hint: 'The report gives its figures again for each value of these. A shared report shows those values.',
    control: columns('key'),
  },
  trap_field: { label: 'Trap', hint: 'The hard case that a record tests.', control: column('key', 'None') },
  duplicate_of_field: {
    label: 'Duplicate of',
    hint: 'The id of the record that it repeats.',
    control: column('key', 'None'),
  },
  failed_field: {
    label: 'Failed call',
    hint: 'The column that holds an error message when the model could not be reached.',
    control: column('run', 'The column called error, if there is one'),
  },
  hasNoFailedField: { label: 'No column marks a failed call', control: tick(), setting: 'failed_field' },
  'live.date_order': { label: 'Order of day and month in that time', control: DATE_ORDER },
  'live.time_field': {
    label: 'Time of a live record',
    hint: 'When the workflow handled it.',
    control: column('run', 'When it arrives here'),
  },
};
