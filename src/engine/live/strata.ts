import type { Setup } from '../setup.ts';

/** Records that went out unseen are `suspect` if they meet a `suspect_if` condition, and `plain` otherwise. */
export const OUT_STRATA = ['plain', 'suspect'] as const;

/** A record that went to a person or was dropped is `held`. One whose route the config does not know is `unknown`. */
export const STRATA = [...OUT_STRATA, 'held', 'unknown'] as const;

export type OutStratum = (typeof OUT_STRATA)[number];
export type Stratum = (typeof STRATA)[number];

/** A round can draw from any stratum but `unknown`. */
export type StratumSizes = Record<Exclude<Stratum, 'unknown'>, number>;

/**
 * A config says of each route that it goes out or that it is held. A record on any other route stays as it was stored.
 */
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
