import type { Setup } from '../setup.ts';

/** The records that went out unseen. A judge, or any other `suspect_if` condition, parts them in two. */
export const OUT_STRATA = ['plain', 'suspect'] as const;

/** A record that went to a person or was dropped is `held`. One whose route the config does not know is `unknown`. */
export const STRATA = [...OUT_STRATA, 'held', 'unknown'] as const;

export type OutStratum = (typeof OUT_STRATA)[number];
export type Stratum = (typeof STRATA)[number];

/** The strata that a round can draw from, with a number of records for each. */
export type Sizes = Record<Exclude<Stratum, 'unknown'>, number>;

/** The routes that a config says go out, and those that it says do not. A record on any other route stays as it was stored. */
export interface RouteMeanings {
  out: string[];
  held: string[];
}

export function routeMeanings({ classes }: Setup): RouteMeanings {
  const routes = [...classes.keys()];
  const goesOut = (route: string): boolean => classes.get(route) === 'auto';
  return { out: routes.filter(goesOut), held: routes.filter((route) => !goesOut(route)) };
}

export function isOut({ stratum }: { stratum: Stratum }): boolean {
  return stratum === 'plain' || stratum === 'suspect';
}
