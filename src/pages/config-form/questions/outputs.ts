import { OUTPUT_TYPES } from '../../../engine/outputs/types.ts';
import type { OutputConfig } from '../../../engine/schemas/config.ts';
import type { Option } from '../../common/parts/form.tsx';
import { checkboxes, column, LINES, NUMBER_BOX, PERCENTAGE, SAME_NAMES, select, TEXT_BOX, tick } from '../controls.ts';
import { DATE_ORDER, type Questions, under } from './question.ts';

const typesAsChoices = (types: readonly string[]): Option[] =>
  types.map((type) => [type, OUTPUT_TYPES[type as OutputConfig['type']].title]);

/** These are asked of an output, and of each field of its rows. */
const MATCHING: Questions = {
  tolerance: {
    types: ['number'],
    label: 'May be off by',
    hint: 'Such as 0.01. Blank means exactly.',
    control: NUMBER_BOX,
  },
  relative_tolerance: { types: ['number'], label: 'Or off by, in %', control: PERCENTAGE },
  either_decimal: { types: ['number'], label: 'A file may have both 9.50 and 9,50', control: tick() },
  order: {
    types: ['date'],
    fixes: 'ambiguous_value',
    label: 'Order of day and month',
    control: DATE_ORDER,
  },
  ignore: {
    types: ['text'],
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
    types: ['text'],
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
    control: select(typesAsChoices(Object.keys(OUTPUT_TYPES)), 'Guess from the values'),
  },
  dropped: { label: 'Leave this output out', control: tick() },
  confidence_field: {
    types: ['label', 'ordinal', 'number', 'date', 'text'],
    label: 'Its confidence',
    control: column('run', 'None, or beside the value'),
  },
  rejected_field: { types: ['set'], label: 'Values that it set aside', control: column('run', 'None') },
  gate: { label: 'Least confidence', hint: 'From 0 to 1, such as 0.8.', control: NUMBER_BOX },
  labels: {
    types: ['label'],
    label: 'Allowed labels',
    hint: "Optional, one on each line. If blank, the key's labels serve.",
    control: LINES,
  },
  scale: {
    types: ['ordinal'],
    label: 'Grades',
    hint: 'One on each line, lowest first.',
    control: LINES,
    setting: 'labels',
  },
  'decline.values': {
    types: ['label'],
    label: 'Labels that mean "no answer"',
    hint: 'One on each line, such as unsure.',
    control: LINES,
  },
  equivalents: {
    types: ['set', 'label', 'ordinal'],
    label: 'Spellings that mean the same',
    hint: 'A line for each, such as refund = repayment.',
    control: SAME_NAMES,
  },
  'parts.#.name': { label: 'Field of each row', control: TEXT_BOX },
  'parts.#.type': {
    label: 'Kind of field',
    usual: 'text',
    control: select(typesAsChoices(['text', 'number', 'date', 'label'])),
  },
  ...MATCHING,
  ...under('parts.#', MATCHING),
};
