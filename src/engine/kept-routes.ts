import { routeByRule } from './decision.ts';
import type { Run } from './records.ts';
import type { Message } from './schemas/figures.ts';
import type { Setup } from './setup.ts';
import { plural } from './words.ts';

// Routes that follow from a rule are worked out when a run is posted, and are then as much a fact of the run as any that
// its file gave. That is what lets a comparison show what a new threshold did.

/** A run keeps the gate that routed it. Held to a later one, it would seem to have broken a rule that it never had. */
export function withGateOf(ownSetup: Setup, setup: Setup): Setup {
  if (ownSetup.routesBy !== 'gate') return setup;
  const { gates, gateUses } = ownSetup.thresholds;
  const ownGates = gates.map((gate) => ({ ...gate, output: setup.outputs[gate.output.index]! }));
  return { ...setup, routesBy: 'gate', thresholds: { ...setup.thresholds, gates: ownGates, gateUses } };
}

export function warnOfKeptRoutes(name: string, setup: Setup, run: Run): Message[] {
  const moved = setup.routesBy === 'field' ? [] : run.filter((record) => routeByRule(setup, record) !== record.route);
  if (moved.length === 0) return [];
  const message = `Run ${name} keeps the routes that it was given when it was posted, though this config would send ${plural(moved.length, 'record')} another way. For figures under this config's rule, post the run again under another name.`;
  return [{ code: 'routes_kept', message }];
}
