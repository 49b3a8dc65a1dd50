import type { InputSettings } from '../../../engine/schemas/config.ts';
import type { SurveyedColumn } from '../../../intake/survey.ts';
import { amountIn } from '../../../spelling/amounts.ts';
import { confidenceScaleOf, sampleCells } from './values.ts';

export interface GradedColumns {
  sets: SurveyedColumn[];
  numbers: SurveyedColumn[];
  confidences: SurveyedColumn[];
}

/** A mark that is the default is left out, so that the form's questions about cells stay folded away. */
export function guessMarks(key: GradedColumns, run: GradedColumns): Record<'key' | 'predictions', InputSettings> {
  const [keyMarks, runMarks] = [marksIn(key.sets), marksIn(run.sets)];
  const [inKey, inRun] = [separatorAmong(keyMarks, runMarks), separatorAmong(runMarks, keyMarks)];
  // A file with no two values in any cell may have them later, and is taken to separate them as the other does.
  return {
    key: { list_separator: unlessBar(inKey ?? inRun), decimal: decimalIn(key) },
    predictions: {
      list_separator: unlessBar(inRun ?? inKey),
      decimal: decimalIn(run),
      confidence_scale: run.confidences.some((column) => confidenceScaleOf(column) === 100) ? 100 : undefined,
      text_cells: [...run.sets, ...run.confidences].some((column) => column.isQuoted) || undefined,
    },
  };
}

/** A comma marks decimals when some number can be read only that way, and none only with a point. */
function decimalIn({ sets, numbers, confidences }: GradedColumns): ',' | undefined {
  const cells = [...numbers, ...confidences].flatMap(sampleCells);
  const needs = (mark: '.' | ',', other: '.' | ','): boolean =>
    cells.some((cell) => amountIn(cell, mark) !== undefined && amountIn(cell, other) === undefined);
  const inSets = sets.some((column) => column.cells.some((cell) => /@0,\d/.test(cell)));
  return inSets || (needs(',', '.') && !needs('.', ',')) ? ',' : undefined;
}

/** The likeliest separator comes first. */
function marksIn(columns: SurveyedColumn[]): string[] {
  const cells = columns.filter(({ isList }) => !isList).flatMap(sampleCells);
  return ['|', ';', ',', '\n'].filter((mark) => cells.some((cell) => cell.includes(mark)));
}

/** A mark that the other file has inside its values, as in `Food, drink; Travel`, is no separator. */
function separatorAmong(marks: string[], [, ...insideValues]: string[]): string | undefined {
  return marks.find((mark) => !insideValues.includes(mark));
}

function unlessBar(separator: string | undefined): string | undefined {
  return separator === '|' ? undefined : separator;
}
