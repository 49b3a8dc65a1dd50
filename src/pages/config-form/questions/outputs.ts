import { OUTPUT_TYPES, TYPE_NAMES } from '../../../engine/outputs/types.ts';
import type { OutputConfig } from '../../../engine/schemas/config.ts';
import type { Option } from '../../common/parts/form.tsx';
import { checkboxes, column, LINES, NUMBER_BOX, PERCENTAGE, SAME_NAMES, select, TEXT_BOX, tick } from '../controls.ts';
import { ROW_FIELD_TYPES } from '../output-types.ts';
import { DATE_ORDER, type Questions, under } from './question.ts';

const asTypeOptions = (types: readonly OutputConfig['type'][]): Option[] =>
  types.map((type) => [type, OUTPUT_TYPES[type].title]);

/** These are asked of an output, and of each field of its rows. */
export const MATCHING_QUESTIONS: Questions = {
  tolerance: {
    label: 'May be off by',
    hint: 'Such as 0.01. Blank means exactly.',
    control: NUMBER_BOX,
  },
  relative_tolerance: { label: 'Or off by, in %', control: PERCENTAGE },
  either_decimal: { label: 'A file may have both 9.50 and 9,50', control: tick() },
  order: { label: 'Order of day and month', control: DATE_ORDER, fixes: 'ambiguous_value' },
  ignore: {
    label: 'Differences that do not count',
    usual: ['case'],
    control: checkboxes([
      ['case', 'Capitals'],
      ['spacing', 'Spaces'],
      ['punctuation', 'Punctuation'],
      ['accents', 'Accents'],
    ]),
  },
  min_similarity: {
    label: 'Close enough, in %',
    hint: 'Optional. At 90, one letter in ten may differ.',
    control: PERCENTAGE,
  },
};

export const OUTPUT_QUESTIONS: Questions = {
  key_field: { label: 'Right answer, in the key', control: column('key', 'Choose…') },
  field: { label: "Workflow's answer, in the run", control: column('run', 'Choose…') },
  type: {
    label: 'Kind of answer',
    control: select(asTypeOptions(TYPE_NAMES), 'Guess from the values'),
  },
  dropped: { label: 'Leave this output out', control: tick() },
  confidence_field: {
    label: 'Its confidence',
    control: column('run', 'None, or beside the value'),
  },
  rejected_field: { label: 'Values that it set aside', control: column('run', 'None') },
  gate: { label: 'Least confidence', hint: 'From 0 to 1, such as 0.8.', control: NUMBER_BOX },
  labels: {
    label: 'Allowed labels',
    hint: "Optional, one on each line. If blank, the key's labels serve.",
    control: LINES,
  },
  scale: {
    label: 'Grades',
    hint: 'One on each line, lowest first.',
    control: LINES,
    setting: 'labels',
  },
  'decline.values': {
    label: 'Labels that mean "no answer"',
    hint: 'One on each line, such as unsure.',
    control: LINES,
  },
  equivalents: {
    label: 'Spellings that mean the same',
    hint: 'A line for each, such as refund = repayment.',
    control: SAME_NAMES,
  },
  'parts.#.name': { label: 'Field of each row', control: TEXT_BOX },
  'parts.#.type': {
    label: 'Kind of field',
    usual: 'text',
    control: select(asTypeOptions(ROW_FIELD_TYPES)),
  },
  ...MATCHING_QUESTIONS,
  ...under('parts.#', MATCHING_QUESTIONS),
};
