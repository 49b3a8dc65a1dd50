import type { Rules } from '../rules.ts';
import type { Message } from '../schemas/figures.ts';
import { listSome } from '../words.ts';

/**
 * Both runs of a comparison are graded on one config. Where their own configs describe different workflows, that
 * makes one of them seem to have done what it did not.
 */
export interface RuleChanges {
  /** The routes that lead elsewhere. */
  routes: string[];
  thresholds: boolean;
}

export function ruleChanges(before: Rules, after: Rules): RuleChanges {
  const moved = [...before.classes].filter(([route, went]) => (after.classes.get(route) ?? went) !== went);
  return { routes: moved.map(([route]) => route), thresholds: linesOf(before) !== linesOf(after) };
}

export function describeRuleChanges({ routes, thresholds }: RuleChanges): Message[] {
  const warnings: Message[] = [];
  if (routes.length > 0)
    warnings.push({
      code: 'routes_redefined',
      message: `The runs' own configs differ on where ${listSome(routes)} leads. Both are graded on one config, which hides what that change did, so no gain is claimed. Read each run's own report or, when a route changes its meaning, give it a new name.`,
    });
  if (thresholds)
    warnings.push({
      code: 'thresholds_moved',
      message:
        "The runs' own configs have different thresholds. Both are held to the same ones, so a run may seem to break a rule that it never had, and safeguard failures that were fixed count as no gain.",
    });
  return warnings;
}

function linesOf({ thresholds: { gates, gateUses, floor } }: Rules): string {
  return JSON.stringify([gates.map(({ output, threshold }) => `${output.name} ${threshold}`).sort(), gateUses, floor]);
}
