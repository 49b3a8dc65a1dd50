import { opensStructure } from '../../intake/cells/structure.ts';
import type { Column } from '../../intake/survey.ts';
import { LINE_BREAK, type OutputPick, type Picks } from './picks.ts';

type Marks = Pick<Picks, 'keySeparator' | 'runSeparator' | 'decimal'>;

/** How each file parts a set's values, and how the run writes decimals. A mark that is the default is left out. */
export function guessMarks(outputs: OutputPick[], key: Column[], run: Column[]): Marks {
  const sets = outputs.filter(({ type }) => type === 'set');
  const keyMarks = marksIn(key.filter(({ name }) => sets.some((set) => set.key === name)));
  const isSet = ({ name }: Column): boolean => sets.some((set) => set.run === name);
  const runMarks = marksIn(run.filter(isSet));
  const inKey = separatorAmong(keyMarks, runMarks);
  const inRun = separatorAmong(runMarks, keyMarks);
  const decimal = run.some((column) => hasDecimalComma(column, isSet(column))) ? ',' : undefined;
  // A file with no two values in any cell may have them later, and is taken to part them as the other does.
  return {
    keySeparator: unlessBar(inKey ?? inRun),
    runSeparator: unlessBar(inRun ?? inKey),
    decimal,
  };
}

/** In a set, `0,3` is more likely two values. */
function hasDecimalComma({ cells }: Column, isSet: boolean): boolean {
  return cells.some((cell) => /@0,\d/.test(cell) || (!isSet && /^0,\d+$/.test(cell)));
}

/** The likeliest separator first. The commas of a cell such as `["a", "b"]` belong to its list. */
function marksIn(columns: Column[]): string[] {
  const cells = columns
    .flatMap(({ isList, cells }) => (isList ? [] : cells))
    .filter((cell) => !opensStructure(cell))
    .map((cell) => cell.replace(/@\d,\d+/g, '').replaceAll('\n', LINE_BREAK));
  return ['|', ';', ',', LINE_BREAK].filter((mark) => cells.some((cell) => cell.includes(mark)));
}

/** A mark that the other file has inside its values, as in `Food, drink; Travel`, is no separator. */
function separatorAmong(marks: string[], [, ...insideValues]: string[]): string | undefined {
  return marks.find((mark) => !insideValues.includes(mark));
}

function unlessBar(separator: string | undefined): string | undefined {
  return separator === '|' ? undefined : separator;
}
