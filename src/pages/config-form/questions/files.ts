import { LINES, SEPARATOR, select, TEXT_BOX, tick } from '../controls.ts';
import { type Questions, under } from './question.ts';

function aboutFile(file: string): Questions {
  return {
    sheet: { label: `Sheet of the ${file}`, hint: 'For a workbook with several.', control: TEXT_BOX },
    node: { label: `n8n nodes of the ${file}`, hint: 'For a whole execution. One on each line.', control: LINES },
    records_at: { label: `List of the ${file}`, hint: 'For JSON that holds several lists.', control: TEXT_BOX },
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

export const FILE_QUESTIONS: Questions = {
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
