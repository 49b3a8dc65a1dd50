import { looksLikeAnId } from '../../../intake/formats/names.ts';
import type { SurveyedColumn } from '../../../intake/survey.ts';
import type { Answers } from '../../config-form/answers.ts';
import { type GradedColumns, guessMarks } from './marks.ts';
import { CONFIDENCE, EXPECTED, FAILED_CALL, INPUT, named, REMARK, ROUTE, stemOf, TIME } from './names.ts';
import { guessOutputs } from './outputs.ts';
import { agreementBy, type ColumnPair, idColumnsOf, pairAnswers, pairIds } from './pairs.ts';
import { GUESSERS } from './types.ts';
import { holdsDates, holdsProse } from './values.ts';

// A guess only fills in a form, for a person to confirm. How the workflow decides, and what a route means, are never
// guessed: a wrong guess there would give a wrong rate that looks right.

const MOST_OUTPUTS = 20;

export type Guesses = Omit<Answers, 'routing' | 'routes'>;

export function guessRouting(key: SurveyedColumn[] | undefined, run: SurveyedColumn[]): Answers['routing'] {
  const stated = run.filter(({ name, isList }) => !EXPECTED.test(name) && !isList && !/status.?code/i.test(name));
  const route = named(stated, /^route$/i) ?? named(stated, ROUTE);
  // In one file that holds both sides, the key has the run's own columns too.
  const isRunsOwn = (column: SurveyedColumn): boolean => run.some((other) => isCopy({ key: column, run: other }));
  const routes = (key ?? []).filter(
    (column) => ROUTE.test(column.name) && (EXPECTED.test(column.name) || !isRunsOwn(column)),
  );
  return { field: route?.name, gold_field: route && (named(routes, EXPECTED) ?? routes[0])?.name };
}

export function guessWithKey(key: SurveyedColumn[], run: SurveyedColumn[], routing: Answers['routing']): Guesses {
  const ids = pairIds(key, run);
  const agreement = agreementBy(ids);
  const route = routeIn(run, routing);
  const gold = key.find(({ name }) => name === routing.gold_field);
  const trap = named(key, /(^|[\s._-])traps?$/i);
  const duplicateOf = named(key, /duplicate.?of/i);

  const rest = without(key, [ids?.key, gold, trap, duplicateOf]);
  const inputs = rest.filter((column) => isInput(column, run, agreement));
  const answers = without(rest, inputs).filter(({ name }) => !REMARK.test(name) && !/confidence/i.test(name));
  const stated = without(run, [ids?.run, gold && route]).filter(
    ({ name }) => !inputs.some((input) => input.name === name),
  );
  const pairs = withoutCarried(pairAnswers(answers, stated, agreement), key, run).slice(0, MOST_OUTPUTS);
  return {
    ...aboutOutputs(pairs, stated),
    ids: { key: ids ? [ids.key.name] : [], predictions: ids ? [ids.run.name] : [] },
    inputs: inputs.map(({ name }) => name),
    trap_field: trap?.name,
    duplicate_of_field: duplicateOf?.name,
  };
}

/** With no key to show what is graded, every column that is nothing else is taken for an output. */
export function guessFromPastRecords(run: SurveyedColumn[], routing: Answers['routing']): Guesses {
  const [id] = idColumnsOf(run);
  const route = routeIn(run, routing);
  const time = named(run.filter(holdsDates), TIME);
  const rest = without(run, [id, route, time]);
  const called = rest.filter(({ name, isList }) => INPUT.test(name) && !isList);
  const inputs = called.length > 0 ? called : rest.filter(holdsProse).slice(0, 1);
  const stated = without(rest, inputs);
  const outputs = stated.filter(
    ({ name, cells }) =>
      cells.some(Boolean) &&
      !CONFIDENCE.test(name) &&
      !REMARK.test(name) &&
      !looksLikeAnId(name) &&
      !/\.0\./.test(name),
  );
  // A failed call leaves its outputs blank, which says nothing about what kind they are.
  const errors = run.find(({ name }) => name === 'error')?.cells;
  const answered = (column: SurveyedColumn): SurveyedColumn => ({
    ...column,
    cells: column.cells.filter((_, i) => !errors?.[i]),
  });
  const pairs = outputs.slice(0, MOST_OUTPUTS).map((column) => ({ key: answered(column), run: column }));
  const guesses = aboutOutputs(pairs, stated);
  return {
    ...guesses,
    outputs: guesses.outputs.map(({ key_field, ...output }) => output),
    ids: { key: [], predictions: id ? [id.name] : [] },
    inputs: inputs.map(({ name }) => name),
    live: { time_field: time?.name },
  };
}

function aboutOutputs(
  pairs: ColumnPair[],
  stated: SurveyedColumn[],
): Pick<Answers, 'outputs' | 'input' | 'groupFields'> {
  const others = without(
    stated,
    pairs.map(({ run }) => run),
  );
  const outputs = guessOutputs(pairs, others);
  const read = (side: keyof ColumnPair): GradedColumns => {
    const shown = pairs.map((pair, i) => GUESSERS[outputs[i]!.type!].showsMarks?.(pair[side]) ?? {});
    const confidences = others.filter(
      ({ name }) => side === 'run' && outputs.some((output) => output.confidence_field === name),
    );
    return {
      sets: shown.flatMap(({ sets = [] }) => sets),
      numbers: shown.flatMap(({ numbers = [] }) => numbers),
      confidences,
    };
  };
  return { outputs, input: guessMarks(read('key'), read('run')), groupFields: [] };
}

function routeIn(run: SurveyedColumn[], { by, field }: Answers['routing']): SurveyedColumn | undefined {
  return run.find(({ name }) => by === 'field' && name === field);
}

/** Prose is usually an input. But if the run has the same column in other words, the workflow wrote it. */
function isInput(column: SurveyedColumn, run: SurveyedColumn[], agreement: (pair: ColumnPair) => number): boolean {
  if (column.isList || EXPECTED.test(column.name) || REMARK.test(column.name)) return false;
  const twin = run.find((other) => stemOf(other) === stemOf(column));
  const isCarried = twin !== undefined && agreement({ key: column, run: twin }) > 0.99;
  if (INPUT.test(column.name)) return !twin || isCarried || agreement({ key: column, run: twin }) === 0;
  return holdsProse(column) && (!twin || isCarried);
}

/** In one file that holds both sides, every column is in both, and a column paired with itself is no output. */
function withoutCarried(pairs: ColumnPair[], key: SurveyedColumn[], run: SurveyedColumn[]): ColumnPair[] {
  const isInRun = (column: SurveyedColumn): boolean => run.some(({ name }) => name === column.name);
  const holdsBoth =
    key.some((column) => EXPECTED.test(column.name) && isInRun(column)) ||
    pairs.some((pair) => pair.key.name !== pair.run.name && isInRun(pair.key));
  return holdsBoth ? pairs.filter((pair) => !isCopy(pair)) : pairs;
}

function isCopy({ key, run }: ColumnPair): boolean {
  return key.name === run.name && key.cells.join() === run.cells.join();
}

function without(columns: SurveyedColumn[], taken: (SurveyedColumn | undefined)[]): SurveyedColumn[] {
  return columns.filter((column) => !taken.includes(column) && !FAILED_CALL.test(column.name));
}
