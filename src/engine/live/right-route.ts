import type { RouteClass } from '../codes.ts';
import type { RunRecord } from '../records.ts';
import type { Verdict } from '../schemas/live.ts';
import type { Setup } from '../setup.ts';
import { type Correction, correctedSlots } from './correction.ts';
import { isOut, type Stratum } from './strata.ts';

export interface CheckOutcome {
  stratum: Stratum;
  verdict: Verdict;
  correction: Correction;
}

/**
 * Says where a checked record should go, for a key that has routes. It gives nothing when that would be a guess between
 * several routes that go out.
 */
export function rightRoute(setup: Setup, record: RunRecord, judged: CheckOutcome): string | undefined {
  const { verdict, correction } = judged;
  const { routeOutput, valuesCount, classes } = setup;
  // Where the route is an output's label, the right label is the right route.
  const named = correction.route ?? (routeOutput && correctedSlots(correction, routeOutput)?.flat()[0]);
  if (named !== undefined) return named;
  // With its values put right, a record may go out. Only where values do not count must the route carry the error.
  if (verdict !== 'fine' && !valuesCount) return routesThat(setup, 'review')[0];
  if (routeOutput) return record.route;
  // A record that was fine and went to a person need not have. One that went out, or was dropped, went the right way,
  // unless its route has since been given another meaning.
  const goes = classes.get(record.route);
  const wentRight = isOut(judged) ? goes === 'auto' : goes !== undefined && goes !== 'review';
  if (verdict === 'fine' && wentRight) return record.route;
  const [out, ...otherWaysOut] = routesThat(setup, 'auto');
  return otherWaysOut.length === 0 ? out : undefined;
}

function routesThat({ classes }: Setup, wanted: RouteClass): string[] {
  return [...classes].flatMap(([route, goes]) => (goes === wanted ? route : []));
}
