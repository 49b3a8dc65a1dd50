import { Refusal } from '../refusal.ts';
import type { Key } from './records.ts';
import { isSamePlace, routesNamedByOutput } from './routes.ts';
import type { Setup } from './setup.ts';

// A set-up in which nothing can be wrong reads 0% on every run, which looks like a perfect workflow.

/** This is what a key says, or what any key could say under a config. */
interface Answers {
  goldRoutes: readonly string[];
  /** These are the values of the output that is read from the route's field. */
  namedRoutes: readonly string[];
  marksDuplicates: boolean;
}

export function whyConfigShowsNoError(setup: Setup): string | undefined {
  const routes = [...setup.classes.keys()];
  const possible = {
    goldRoutes: setup.goldField ? routes : [],
    namedRoutes: setup.routeOutput ? [...routes, ...setup.routeOutput.labels.keys()] : [],
    marksDuplicates: setup.config.duplicate_of_field !== undefined,
  };
  if (canShowError(setup, possible)) return undefined;
  if (!setup.keyHasRoutes) return explain(setup, 'the key has no routes', 'Set routing.gold_field');
  return explain(setup, 'every route leads to the same place', 'Add the route on which a person sees a record');
}

export function whyKeyShowsNoError(setup: Setup, key: Key): string | undefined {
  if (valuesCanBeWrong(setup)) return undefined;
  const given = {
    goldRoutes: [...new Set(key.flatMap((answer) => answer.route ?? []))],
    namedRoutes: [...new Set(key.flatMap((answer) => routesNamedByOutput(setup, answer)))],
    marksDuplicates: key.some((answer) => answer.duplicateOf !== null),
  };
  if (canShowError(setup, given)) return undefined;
  return explain(setup, 'the key lets every record go out', 'Add records that should not go out');
}

export function requireErrorPossible(setup: Setup, key: Key): void {
  const why = whyKeyShowsNoError(setup, key);
  if (why) throw new Refusal(422, 'key_shows_no_error', `The key was refused. ${why}`);
}

function canShowError(setup: Setup, { goldRoutes, namedRoutes, marksDuplicates }: Answers): boolean {
  const goesOut = (route: string): boolean => setup.classes.get(route) === 'auto';
  const autoRoutes = [...setup.classes.keys()].filter(goesOut);
  const canBeMissed = (name: string): boolean => autoRoutes.some((route) => !isSamePlace(setup, route, name));
  const counted = setup.routeCounts ? goldRoutes : [];
  return (
    valuesCanBeWrong(setup) ||
    marksDuplicates ||
    namedRoutes.some(canBeMissed) ||
    !counted.every(goesOut) ||
    (setup.routesBy === 'field' && counted.length > 1 && counted.some(canBeMissed))
  );
}

function valuesCanBeWrong({ valuesCount, outputs }: Setup): boolean {
  return valuesCount && outputs.some((output) => !output.isRoute);
}

function explain({ valuesCount }: Setup, aboutRoutes: string, remedy: string): string {
  const aboutValues = valuesCount
    ? 'the only output is the route'
    : 'wrong_when is "gold_route", so values do not count';
  const otherRemedy = valuesCount ? 'grade another output' : 'set wrong_when to "either"';
  return `No record could ever be a silent error: ${aboutValues}, and ${aboutRoutes}. ${remedy}, or ${otherRemedy}.`;
}
