import { Refusal } from '../refusal.ts';
import type { RouteClass } from './codes.ts';
import { firstName } from './outputs/output.ts';
import { type Key, type KeyRecord, NONE, type RunRecord, valuesIn } from './records.ts';
import type { Setup } from './setup.ts';
import { listSome } from './words.ts';

/** This is where the key says that one record should have gone. */
export interface ExpectedRoute {
  expectedRoute: string | null;
  expected: RouteClass | null;
  /** This is the expected class if the config lets it decide the outcome, and null otherwise. */
  counted: RouteClass | null;
  /** The run chose a route that goes out unseen, and the key names another place. */
  misrouted: boolean;
}

interface Grading {
  setup: Setup;
  key: Key;
}

export function expectedRouteOf(
  setup: Setup,
  { route }: RunRecord,
  answer: KeyRecord,
  goldNamesCount: boolean,
): ExpectedRoute {
  const byOutput = setup.routeOutput ? nearestRouteByOutput(setup, answer, route) : null;
  const elsewhere =
    ifElsewhere(setup, byOutput, route) ?? ifElsewhere(setup, goldNamesCount ? answer.route : null, route);
  const gold = answer.route ?? byOutput;
  // A set may be empty in the key. If that set is the route, the key says that none of the places is right.
  const belongsNowhere = setup.routeOutput !== undefined && gold === null;
  const misrouted = (elsewhere !== undefined || belongsNowhere) && setup.classes.get(route) === 'auto';
  const isCopy = answer.duplicateOf !== null;
  const expected = isCopy ? 'exclude' : gold === null ? null : classOf(setup, gold);
  return {
    expectedRoute: misrouted && expected === 'auto' ? elsewhere! : gold,
    expected,
    counted: isCopy || setup.routeCounts ? expected : null,
    misrouted,
  };
}

/** Of the routes that the key accepts, this is the one that the record took, or else the first. */
function nearestRouteByOutput(setup: Setup, answer: KeyRecord, taken: string): string | null {
  const named = routesNamedByOutput(setup, answer);
  return named.find((name) => isSamePlace(setup, name, taken)) ?? named[0] ?? null;
}

function ifElsewhere(setup: Setup, route: string | null, taken: string): string | undefined {
  return route !== null && !isSamePlace(setup, route, taken) ? route : undefined;
}

/**
 * A key that uses one route for everything that goes out, such as CLEAN, says nothing of which route is right. Nor can a
 * run whose routes follow from a rule choose between several.
 */
export function goldNamesCount({ setup, key }: Grading): boolean {
  return setup.routeCounts && setup.routesBy === 'field' && autoRoutesIn({ setup, key }).length > 1;
}

/** Refuses a change of key or config after which the names of routes would start to count, unless that is meant. */
export function requirePlacesSettled(before: Grading, after: Grading): void {
  const { config, routeOutput } = after.setup;
  if (config.routing.same || routeOutput || !goldNamesCount(after) || autoRoutesIn(before).length > 1) return;
  const detail = `With this change the key would use several routes that go out unseen (${listSome(autoRoutesIn(after))}). A record that went out by another route than the key's would then be a silent error, which could flip every record. First set routing.same in the config: list the routes that mean one place, or give [] if each is a place of its own.`;
  throw new Refusal(409, 'second_auto_route', detail);
}

export function isSamePlace(setup: Setup, a: string, b: string): boolean {
  return a === b || placeOf(setup, a) === placeOf(setup, b);
}

function autoRoutesIn({ setup, key }: Grading): string[] {
  const routes = new Set(key.map((answer) => answer.route));
  return [...setup.classes].flatMap(([route, goes]) => (goes === 'auto' && routes.has(route) ? route : []));
}

/** Gives the key's values for an output that is read from the route's field. Any one of them is a right route. */
export function routesNamedByOutput({ routeOutput }: Setup, answer: KeyRecord): readonly string[] {
  return routeOutput ? valuesIn(answer.slots[routeOutput.index]!) : NONE;
}

/** The key may spell a route by one of its output's equivalents, which `routing.map` need not list. */
function classOf(setup: Setup, name: string): RouteClass | null {
  return setup.classes.get(name) ?? [...setup.classes].find(([route]) => isSamePlace(setup, route, name))?.[1] ?? null;
}

function placeOf({ places, routeOutput }: Setup, route: string): string {
  const name = routeOutput ? firstName(routeOutput, route) : route;
  return places.get(name) ?? name;
}
