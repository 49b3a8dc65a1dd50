import { OUTPUT_TYPES, type OutputConfig, TYPE_NAMES } from '../../../engine/outputs/types.ts';
import type { SurveyedColumn } from '../../../intake/survey.ts';
import { LIMITS } from '../../../limits.ts';
import { amountIn } from '../../../spelling/amounts.ts';
import { type DateOrder, daysIn } from '../../../spelling/dates.ts';
import { partsOf } from '../../common/fields.ts';
import type { OutputAnswers } from '../../config-form/answers.ts';
import { ROW_FIELD_TYPES } from '../../config-form/output-types.ts';
import { holdsGrades, lowestFirst, MOST_GRADES } from './grades.ts';
import type { GradedColumns } from './marks.ts';
import { CONFIDENCE } from './names.ts';
import type { ColumnPair } from './pairs.ts';
import { distinctValues, holdsAmounts, holdsDates, sampleCells, shareWhere, valueCounts } from './values.ts';

const SHORT_FILE = 100;
const LIST_TYPES = TYPE_NAMES.filter((type) => OUTPUT_TYPES[type].holds === 'list');

const ABOUT_A_VALUE = /^(applied|inherited_from|any_of|reason|why|explanation)(\.|$)/;

interface Guesser {
  fits(column: SurveyedColumn): boolean;
  settings?(column: SurveyedColumn): OutputAnswers;
  /** The key may happen to have one value in each record, where the run shows that there can be several, or none. */
  isReallySet(pair: ColumnPair): boolean;
  /** These are the columns that show which marks a file uses between values and before decimals. */
  showsMarks?(column: SurveyedColumn): Partial<GradedColumns>;
}

const runHasSeveral = ({ run }: ColumnPair): boolean => run.isList || guessType(run).type === 'set';

/** A column is taken for the first type that fits it. */
export const GUESSERS: Record<OutputConfig['type'], Guesser> = {
  rows: {
    fits: (column) => column.isList && fieldsOf(column).length > 1,
    isReallySet: () => false,
    showsMarks: ({ parts }) => ({ numbers: parts }),
  },
  date: { fits: holdsDates, settings: (column) => ({ order: orderOf(column) }), isReallySet: runHasSeveral },
  ordinal: { fits: holdsGrades, isReallySet: runHasSeveral },
  number: {
    fits: (column) => holdsAmounts(column) && !holdsCodes(column),
    isReallySet: ({ run }) => run.isList,
    showsMarks: (column) => ({ numbers: [column] }),
  },
  set: {
    fits: (column) => column.isList || holdsSeveral(column),
    isReallySet: () => true,
    showsMarks: (column) => ({ sets: [column] }),
  },
  text: { fits: holdsFreeText, isReallySet: runHasSeveral },
  label: {
    fits: () => true,
    isReallySet: (pair) => runHasSeveral(pair) || (pair.key.cells.includes('') && pair.run.cells.includes('')),
  },
};

/** A scale or a row's fields are filled in whatever the guess, so that they are ready if a person changes the type. */
export function guessType(column: SurveyedColumn): OutputAnswers {
  if (column.isList) {
    const parts = fieldsOf(column).map((field) => ({ name: field.name, ...firstThatFits(field, ROW_FIELD_TYPES) }));
    return { ...firstThatFits(column, LIST_TYPES), parts };
  }
  const values = distinctValues(column);
  return {
    ...firstThatFits(column, TYPE_NAMES),
    scale: values.length <= MOST_GRADES ? lowestFirst(values) : undefined,
  };
}

function firstThatFits(column: SurveyedColumn, allowed: readonly OutputConfig['type'][]): OutputAnswers {
  const types = Object.keys(GUESSERS) as OutputConfig['type'][];
  const type = types.find((each) => allowed.includes(each) && GUESSERS[each].fits(column))!;
  return { type, ...GUESSERS[type].settings?.(column) };
}

function fieldsOf({ parts }: SurveyedColumn): SurveyedColumn[] {
  return parts.filter(({ name }) => !CONFIDENCE.test(name) && !ABOUT_A_VALUE.test(name));
}

/** A date such as 25/03 can be read in only one order. If no date settles it, it is left for a person to say. */
function orderOf(column: SurveyedColumn): DateOrder | undefined {
  const days = sampleCells(column).map(daysIn);
  const lead = shareWhere(days, ({ DMY }) => DMY) - shareWhere(days, ({ MDY }) => MDY);
  if (lead === 0) return undefined;
  return lead > 0 ? 'DMY' : 'MDY';
}

/** As numbers, the code 007 would equal 7, and clause 1.10 would equal clause 1.1. */
function holdsCodes(column: SurveyedColumn): boolean {
  const values = [...new Set(sampleCells(column))];
  const amounts = values.flatMap((value) => amountIn(value, '.') ?? []);
  return (
    values.some((value) => /^0\d+$/.test(value)) ||
    (values.length <= MOST_GRADES && new Set(amounts).size < amounts.length)
  );
}

/** Labels recur. If many values are seen only once, the next record will probably bring a new one. */
function holdsFreeText(column: SurveyedColumn): boolean {
  const counts = valueCounts(column);
  const records = counts.reduce((sum, [, count]) => sum + count, 0);
  const shareSeenOnce = counts.filter(([, count]) => count === 1).length / records;
  const looksWritten = shareWhere(counts, ([value]) => /\s|\d{3}/.test(value)) > 0.5;
  if (counts.some(([value]) => value.length > LIMITS.textLength)) return true;
  // In a short file any label may be seen only once, so the values themselves have to look like text.
  return records > SHORT_FILE ? shareSeenOnce > 0.2 : looksWritten && shareSeenOnce > 0.5;
}

/** A mark separates values if a piece is also a whole cell, or if most pieces recur. Neither is so of "Acme, Inc.". */
function holdsSeveral(column: SurveyedColumn): boolean {
  const cells = new Set(sampleCells(column));
  return ['|', ';', '\n', ','].some((mark) => {
    const pieces = [...cells].flatMap((cell) => (cell.includes(mark) ? partsOf(cell, mark) : []));
    if (pieces.length === 0) return false;
    return (
      mark === '|' ||
      shareWhere(pieces, (piece) => cells.has(piece)) >= 0.25 ||
      new Set(pieces).size <= pieces.length / 2
    );
  });
}
