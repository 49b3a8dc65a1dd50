import type { RouteClass } from '../codes.ts';
import type { RunRecord } from '../records.ts';
import type { Verdict } from '../schemas/live.ts';
import type { Setup } from '../setup.ts';
import type { Correction } from './correction.ts';

/**
 * Where a checked record should go, for a key that has routes. It gives nothing when that would be a guess between
 * several routes that go out.
 */
export function rightRoute(
  setup: Setup,
  record: RunRecord,
  verdict: Verdict,
  { route }: Correction,
): string | undefined {
  if (route !== undefined) return route;
  const went = setup.classes.get(record.route);
  const [out, ...otherWaysOut] = routesThat(setup, 'auto');
  // A record that was fine and went to a person need not have. One that went out, or was dropped, went the right way.
  if (verdict === 'fine' && went !== undefined && went !== 'review') return record.route;
  // With its values put right, a record may go out. Only where values do not count must the route carry the error.
  if (verdict === 'fine' || setup.valuesCount) return otherWaysOut.length === 0 ? out : undefined;
  return routesThat(setup, 'review')[0];
}

function routesThat({ classes }: Setup, wanted: RouteClass): string[] {
  return [...classes].flatMap(([route, goes]) => (goes === wanted ? route : []));
}
