import type { SurveyedColumn } from '../../intake/survey.ts';
import { shortened } from '../../views/words/records.ts';
import type { Answers, OutputAnswers, RouteAnswers } from '../config-form/answers.ts';
import type { ConfigForm, ShownColumn } from '../config-form/ask.tsx';
import { hasNamedRoutes, isGraded } from '../config-form/config.ts';
import { guessType } from './guesses/types.ts';
import { valueCounts } from './guesses/values.ts';

/** The draft keeps this much of each column, so that the later steps need not read the files again. */
export interface SeenColumn extends ShownColumn {
  /** The values are counted only if they are few and short enough to be routes. */
  counts?: [value: string, records: number][];
  guess: OutputAnswers;
}

/** This is saved at every answer, so the files, which can be large, are kept apart from it. */
export interface Progress {
  name: string;
  answers: Answers;
  /** With no key, the run's file holds past records. */
  columns: { key?: SeenColumn[]; run: SeenColumn[] };
  /** Once a person has answered the questions about the columns, they are not guessed again. */
  hasSeenColumns?: boolean;
  /** Once the workflow is made, every step leads to this page. */
  finishedAt?: string;
}

export const MOST_ROUTES = 150;
const EXAMPLES = 3;
const EXAMPLE_LENGTH = 60;

export function seenColumn(column: SurveyedColumn): SeenColumn {
  const counts = valueCounts(column);
  const examples = [...new Set(column.cells.filter(Boolean))].slice(0, EXAMPLES);
  return {
    name: column.name,
    examples: examples.map((cell) => shortened(cell, EXAMPLE_LENGTH)),
    counts: counts.length <= MOST_ROUTES && counts.every(([value]) => value.length <= 100) ? counts : undefined,
    guess: guessType(column),
  };
}

export function formOf({ answers, columns: { key, run } }: Progress): ConfigForm {
  return { answers, columns: { key: key ?? run, run }, hasKey: key !== undefined };
}

/**
 * An output's type and the list of routes come from the files, so they are worked out again when a column is chosen.
 */
export function withAnswers(progress: Progress, answers: Answers): Progress {
  const { key, run } = progress.columns;
  // Only the spare row at the end is dropped, since an open page names each output by its place.
  const outputs = answers.outputs
    .slice(0, answers.outputs.findLastIndex(({ field, key_field }) => field || key_field) + 1)
    .map((output) => {
      const { guess } = (key ? columnNamed(key, output.key_field) : columnNamed(run, output.field)) ?? {};
      if (output.field && answers.ids.predictions.includes(output.field)) return { ...output, dropped: true };
      return output.type ? { ...guess, ...output } : { ...output, ...guess };
    });
  const ids = key ? answers.ids : { ...answers.ids, key: answers.ids.predictions };
  const next = { ...progress, answers: { ...answers, ids, outputs } };
  return { ...next, answers: { ...next.answers, routes: routesOf(next) } };
}

/** The key may give routes in a column for that, or as the right answer of an output that is read from the route. */
export function routeColumns({ answers, columns }: Progress): { inRun?: SeenColumn; inKey?: SeenColumn } {
  if (!hasNamedRoutes(answers)) return {};
  const { by, field, gold_field } = answers.routing;
  const routeField = by === 'field' ? field : undefined;
  const routeOutput = answers.outputs.find((output) => isGraded(output) && output.field === routeField);
  return {
    inRun: columnNamed(columns.run, routeField),
    inKey: columnNamed(columns.key ?? [], gold_field ?? routeOutput?.key_field),
  };
}

/** The workflow may treat `send` and `SEND` differently, so each is asked about. In the key, they are one route. */
function routesOf(progress: Progress): RouteAnswers[] {
  const { inRun, inKey } = routeColumns(progress);
  const seen = (inRun?.counts ?? []).map(([name, count]) => ({ name, seen: { inRun: count, inKey: 0 } }));
  for (const [name, count] of inKey?.counts ?? []) {
    const same =
      seen.find((route) => route.name === name) ?? seen.find((route) => loosely(route.name) === loosely(name));
    if (same) same.seen.inKey += count;
    else seen.push({ name, seen: { inRun: 0, inKey: count } });
  }
  const before = progress.answers.routes;
  const typed = before.filter((route) => route.name && !route.seen && !seen.some(({ name }) => name === route.name));
  return [...seen.map((route) => ({ ...route, goes: before.find(({ name }) => name === route.name)?.goes })), ...typed];
}

function loosely(route: string): string {
  return route.toLowerCase().replace(/^(\d+)\.0$/, '$1');
}

function columnNamed(columns: SeenColumn[], name: string | undefined): SeenColumn | undefined {
  return columns.find((column) => column.name === name);
}
