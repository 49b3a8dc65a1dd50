import type { Code } from '../../catalogue/catalogue.ts';
import { OUTPUT_TYPES } from '../../engine/outputs/types.ts';
import type { OutputConfig } from '../../engine/schemas/config.ts';
import {
  type Choice,
  CONDITIONS,
  type Control,
  checkboxes,
  column,
  columns,
  LINES,
  NUMBER,
  PERCENTAGE,
  radio,
  SAME_NAMES,
  SEPARATOR,
  select,
  TEXT,
  tick,
} from './controls.ts';

export interface Question {
  label: string;
  hint?: string;
  control: Control;
  /** What stands in the form until someone answers. */
  usual?: unknown;
  /** The setting's name in a refusal, where that is not the end of the question's own path. */
  setting?: string;
  /** A refusal that this question mends, though its message does not spell out the setting. */
  mends?: Code;
  /** For a question about an output: the only types that it is asked of. */
  types?: readonly OutputConfig['type'][];
}

type Questions = Record<string, Question>;

const typesAsChoices = (types: readonly string[]): Choice[] =>
  types.map((type) => [type, OUTPUT_TYPES[type as OutputConfig['type']].title]);

export const MEANINGS: readonly Choice[] = [
  ['auto', 'Goes out unseen'],
  ['review', 'A person sees it'],
  ['block', 'Blocked'],
  ['exclude', 'Dropped as a duplicate'],
];

const DATE_ORDER = select(
  [
    ['DMY', 'Day first: 03/04 is 3 April'],
    ['MDY', 'Month first: 03/04 is March 4'],
  ],
  'No date could be read both ways',
);

const DECISION: Questions = {
  'routing.by': {
    label: 'How does your workflow decide what a person sees?',
    control: radio([
      ['field', 'It gives each record a route', 'A column says where the record went, such as SEND or ESCALATE.'],
      [
        'gate',
        'By its confidence',
        'A record goes out when the confidence is high enough, and to a person when it is not.',
      ],
      ['all_auto', 'It does not: everything goes out', 'Nobody looks at the records before they are used.'],
    ]),
  },
  'routing.field': {
    label: 'Route taken',
    hint: 'Where the workflow sent the record.',
    control: column('run', 'Choose…'),
  },
  'routing.gold_field': {
    label: 'Correct route',
    hint: 'Optional. The column of the key that says where the record should have gone.',
    control: column('key', 'The key does not say'),
  },
};

const RECORDS: Questions = {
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

/** These are asked of an output, and of each field of its rows. */
const MATCHING: Questions = {
  tolerance: { types: ['number'], label: 'May be off by', hint: 'Such as 0.01. Blank means exactly.', control: NUMBER },
  relative_tolerance: { types: ['number'], label: 'Or off by, in %', control: PERCENTAGE },
  either_decimal: { types: ['number'], label: 'A file may have both 9.50 and 9,50', control: tick() },
  order: {
    types: ['date'],
    mends: 'ambiguous_value',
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

const OUTPUT: Questions = {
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
  gate: { label: 'Least confidence', hint: 'From 0 to 1, such as 0.8.', control: NUMBER },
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
  'parts.#.name': { label: 'Field of each row', control: TEXT },
  'parts.#.type': {
    label: 'Kind of field',
    usual: 'text',
    control: select(typesAsChoices(['text', 'number', 'date', 'label'])),
  },
  ...MATCHING,
  ...under('parts.#', MATCHING),
};

const STRICTNESS: Questions = {
  'routes.#.name': { label: 'Another route', hint: 'As the workflow spells it.', control: TEXT },
  'routes.#.goes': { label: 'What it means', control: radio([...MEANINGS, ['unused', 'No longer used']]) },
  otherRoutes: { label: 'Every route that I leave unanswered', control: select(MEANINGS, 'I will answer each one') },
  'routing.same': {
    label: 'Routes that lead to one place',
    hint: 'A line for each, such as sales = leads.',
    control: SAME_NAMES,
  },
  routesDiffer: { label: 'Every route leads to a place of its own', control: tick(), setting: 'routing.same' },
  wrong_when: {
    label: 'A record needed a person when',
    usual: 'either',
    control: radio([
      ['either', 'Its route or its values are wrong', 'The strictest, and the usual choice.'],
      ['gold_route', 'Its route is wrong', 'Wrong values only explain why.'],
      ['any_mismatch', 'Its values are wrong', "The key's route does not count."],
    ]),
  },
  'thresholds.floor': {
    label: 'Floor',
    hint: 'The confidence under which your workflow sets a tag aside.',
    control: NUMBER,
  },
  'release.max_silent_error_rate': {
    label: 'Highest silent error rate that you would release, in %',
    hint: 'Optional. With it, every run passes or fails a release check.',
    control: PERCENTAGE,
  },
  'release.min_straight_through': {
    label: 'Least share that must go out unseen, in %',
    hint: 'Optional.',
    control: PERCENTAGE,
  },
  'live.max_silent_error_rate': {
    label: 'Highest silent error rate on live records, in %',
    hint: 'Optional. An alert opens when spot checks show more.',
    control: PERCENTAGE,
  },
  'live.keep_inputs_days': {
    label: 'Days to keep the inputs of live records',
    hint: 'Optional. Older ones are erased, unless they were drawn for a check.',
    control: NUMBER,
  },
  'live.suspect_if': {
    label: 'Live records to check more often',
    hint: 'Optional. One rule on each line, such as: judge = fail, score < 3, score >= 8, or confidence of intent < 0.9.',
    control: CONDITIONS,
  },
  'live.checks_per_week': {
    label: 'Spot checks each week',
    hint: 'Optional. That many live records are drawn to check.',
    control: NUMBER,
  },
};

function aboutFile(file: string): Questions {
  return {
    sheet: { label: `Sheet of the ${file}`, hint: 'For a workbook with several.', control: TEXT },
    node: { label: `n8n nodes of the ${file}`, hint: 'For a whole execution. One on each line.', control: LINES },
    records_at: { label: `List of the ${file}`, hint: 'For JSON that holds several lists.', control: TEXT },
    delimiter: {
      label: `Between columns, in the ${file}`,
      hint: 'If it is not a comma, a semicolon or a tab.',
      control: SEPARATOR,
    },
    list_separator: {
      label: `Between values, in the ${file}`,
      hint: 'Such as , or ; or \\n for a line break or \\s for a space. Type | if a value can hold a comma.',
      control: SEPARATOR,
    },
    decimal: {
      label: `Decimals, in the ${file}`,
      control: select(
        [
          ['.', 'With a point: 1,250.50'],
          [',', 'With a comma: 1.250,50'],
        ],
        'Not said: a point is assumed',
      ),
    },
  };
}

const FILES: Questions = {
  ...under('input.key', {
    ...aboutFile('key'),
    any_of_separator: {
      label: 'Between answers that are equally right',
      hint: 'Such as / in billing / refund.',
      control: SEPARATOR,
    },
    blank_rows: { label: 'Leave out the records that the key has no answer for', control: tick('unlabelled') },
  }),
  ...under('input.predictions', {
    ...aboutFile('run'),
    confidence_separator: {
      label: 'Before a confidence, in the run',
      hint: 'If it is not @, as in billing@0.9. If a value can hold an @, type a mark that none has.',
      control: SEPARATOR,
    },
    confidence_scale: { label: 'Confidences run from 0 to 100', control: tick(100) },
    text_cells: { label: "The run's JSON has numbers and lists in quotes", control: tick() },
  }),
};

/** Every question, by the path to its answer. `#` stands for a place in a list. */
const QUESTIONS = new Map(
  Object.entries({ ...DECISION, ...RECORDS, ...under('outputs.#', OUTPUT), ...STRICTNESS, ...FILES }),
);

export const QUESTION_PATHS: readonly string[] = [...QUESTIONS.keys()];

export function questionAt(path: string): Question | undefined {
  return path.includes('#') ? undefined : QUESTIONS.get(path.replace(/\.\d{1,3}(?=\.|$)/g, '.#'));
}

function under(path: string, questions: Questions): Questions {
  return Object.fromEntries(Object.entries(questions).map(([name, question]) => [`${path}.${name}`, question]));
}
