import type { Option } from '../../common/parts/form.tsx';
import { CONDITIONS, column, NUMBER_BOX, PERCENTAGE, radio, SAME_NAMES, select, TEXT_BOX, tick } from '../controls.ts';
import type { Questions } from './question.ts';

export const ROUTE_MEANINGS: readonly Option[] = [
  ['auto', 'Goes out unseen'],
  ['review', 'A person sees it'],
  ['block', 'Blocked'],
  ['exclude', 'Dropped as a duplicate'],
];

export const DECISION_QUESTIONS: Questions = {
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

export const STRICTNESS_QUESTIONS: Questions = {
  'routes.#.name': { label: 'Another route', hint: 'As the workflow spells it.', control: TEXT_BOX },
  'routes.#.goes': { label: 'What it means', control: radio([...ROUTE_MEANINGS, ['unused', 'No longer used']]) },
  otherRoutes: {
    label: 'Every route that I leave unanswered',
    control: select(ROUTE_MEANINGS, 'I will answer each one'),
  },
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
    control: NUMBER_BOX,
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
    hint: 'Optional. Older ones are erased, unless they were drawn for a check. Allow more days than pass between draws, or checkers will have nothing to read.',
    control: NUMBER_BOX,
  },
  'live.suspect_if': {
    label: 'Live records to check more often',
    hint: 'Optional. One rule on each line, such as: judge = fail, score < 3, score >= 8, or confidence of intent < 0.9.',
    control: CONDITIONS,
  },
  'live.checks_per_week': {
    label: 'Spot checks each week',
    hint: 'Optional. That many live records are drawn to check.',
    control: NUMBER_BOX,
  },
};
