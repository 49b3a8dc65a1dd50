import { failsSafeguard, isUnderFloor } from '../decision.ts';
import { gateAnswer } from '../gate.ts';
import type { Judged } from '../judgment.ts';
import type { Message } from '../schemas/figures.ts';
import type { Setup } from '../setup.ts';
import { listSome } from '../words.ts';

/** What grading a run on another config makes it seem to have done, and it did not. */
export interface RuleChanges {
  /** The routes that its records took, and that led elsewhere then. */
  routes: string[];
  /** Those among them that now go out unseen. */
  opened: string[];
  /** Whether it fails a safeguard that it never had. */
  thresholds: boolean;
}

/** The earlier run's judgments are on the config that both runs are graded on. */
export function ruleChanges(before: Setup, after: Setup, judgments: readonly Judged[]): RuleChanges {
  if (before === after) return { routes: [], opened: [], thresholds: false };
  const taken = new Set(judgments.map(({ record }) => record.route));
  const routes = [...taken].filter(
    (route) => after.classes.has(route) && after.classes.get(route) !== before.classes.get(route),
  );
  return {
    routes,
    opened: routes.filter((route) => after.classes.get(route) === 'auto'),
    thresholds: judgments.some((judged) => fails(judged, after) && !fails(judged, before)),
  };
}

export function warnOfRuleChanges({ routes, thresholds }: RuleChanges): Message[] {
  const redefined: Message = {
    code: 'routes_redefined',
    message: `The runs' own configs differ on where ${listSome(routes)} leads. Both are graded on one config, which hides what that change did, so no gain is claimed. Read each run's own report or, when a route changes its meaning, give it a new name.`,
  };
  const moved: Message = {
    code: 'thresholds_moved',
    message:
      'The earlier run is held to thresholds that it never had, so safeguard failures that seem fixed count as no gain.',
  };
  return [routes.length > 0 ? redefined : [], thresholds ? moved : []].flat();
}

/** Errors that a person used to catch would pass for old ones. */
export function routesOpened({ opened }: RuleChanges): Message[] {
  if (opened.length === 0) return [];
  const message = `${listSome(opened)} now goes out unseen, and did not in the earlier run. This comparison cannot show what that costs: read the later run's report, then make it the baseline.`;
  return [{ code: 'route_opened', message }];
}

function fails(judged: Judged, { thresholds }: Setup): boolean {
  const under = { ...judged, gate: gateAnswer(thresholds, judged), underFloor: isUnderFloor(thresholds, judged) };
  return failsSafeguard(under);
}
