import { counts, refuses, type Stage, tidies } from './entry.ts';

export const EXTRACTION = {
  title: 'Numbers, dates, text and rows',
  summary: 'Values that are compared by what they mean, and not by how they are spelled.',
  entries: {
    unreadable_value: refuses(
      'The key has a number or date that cannot be read, so no answer could ever be right.',
      'Correct it, or leave it blank if no value is right.',
    ),
    ambiguous_value: refuses(
      '`12,50` or `03/04/2026` is read one way when it meant the other.',
      "Set the file's `decimal`, or the output's `order`.",
    ),
    date_other_order: tidies(
      'A date such as `25/03/2026` is called invalid, because the output says that months come first.',
      'It is read in the only order in which it exists.',
    ),
    unreadable_is_invalid: counts(
      'A model writes "about a dozen" for a number, and the whole run is refused.',
      "It is that record's mistake, `SP-INVALID`.",
    ),
    answer_too_long: tidies(
      'A model rambles on one record, past the limit for a label, a text or rows, and the whole run is refused.',
      "It is that record's mistake, and the start of the answer is kept.",
    ),
    tolerance_in_decimals: counts(
      'In binary, 1.1 and 1.09 are a little more than 0.01 apart.',
      'Numbers are compared as decimals, and a tolerance includes its edge.',
    ),
    rows_paired_best: counts(
      "A row takes the first of the key's that it fits, and leaves a later row with none.",
      'The pairing is the best possible, and a repeated row needs a partner of its own.',
    ),
    too_much_to_compare: refuses(
      'A key has so many rows, or so much text under `min_similarity`, that grading a run would time out.',
      'Use fewer records, or compare long text exactly.',
    ),
  },
} satisfies Stage;
