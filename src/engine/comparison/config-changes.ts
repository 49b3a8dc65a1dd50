import { sortedJson } from '../canonical.ts';
import { failsSafeguard, isUnderFloor } from '../decision.ts';
import { gateAnswer } from '../gate.ts';
import type { Judged } from '../judgment.ts';
import type { Message } from '../schemas/figures.ts';
import type { Setup } from '../setup.ts';
import { listSome } from '../words.ts';

/**
 * These are the ways in which the earlier side's own config differed. Grading both sides on one config hides what they
 * did.
 */
export interface ConfigChanges {
  /** Its records took these routes, which led elsewhere then. */
  routes: readonly string[];
  /** Of those routes, these now go out unseen. */
  opened: readonly string[];
  /** It now fails a safeguard that it never had. */
  thresholds: boolean;
  /** These settings decide what counts as an error, and differed. */
  grading: readonly string[];
}

export const NO_CHANGES: ConfigChanges = { routes: [], opened: [], thresholds: false, grading: [] };

/** Takes in one more of the earlier side's runs, which was posted under `before`. The later side was under `after`. */
export function addConfigChanges(
  known: ConfigChanges,
  before: Setup,
  after: Setup,
  judgments: readonly Judged[],
): ConfigChanges {
  if (before === after) return known;
  const taken = new Set(judgments.map(({ record }) => record.route));
  const redefined = [...taken].filter(
    (route) => after.classes.has(route) && after.classes.get(route) !== before.classes.get(route),
  );
  const routes = [...new Set([...known.routes, ...redefined])];
  return {
    routes,
    opened: routes.filter((route) => after.classes.get(route) === 'auto'),
    thresholds:
      known.thresholds || judgments.some((judged) => failsUnder(after, judged) && !failsUnder(before, judged)),
    grading: [...new Set([...known.grading, ...differingGrading(before, after)])],
  };
}

function differingGrading(before: Setup, after: Setup): string[] {
  const was = gradingOf(before);
  const now = gradingOf(after);
  return Object.keys(now).filter((name) => sortedJson([was[name] ?? null]) !== sortedJson([now[name] ?? null]));
}

function gradingOf({ config }: Setup): Record<string, unknown> {
  return {
    ...Object.fromEntries(Object.entries(config.outputs).map(([name, settings]) => [`outputs.${name}`, settings])),
    equivalents: config.equivalents,
    allowed_values: config.allowed_values,
    severity: config.severity,
    wrong_when: config.wrong_when,
    'routing.same': config.routing.same,
  };
}

export function warnOfConfigChanges({ routes, thresholds, grading }: ConfigChanges): Message[] {
  const redefined: Message = {
    code: 'routes_redefined',
    message: `The runs' own configs differ on where ${listSome(routes)} leads. Both are graded on one config, which hides what that change did, so no gain is claimed. Read each run's own report or, when a route changes its meaning, give it a new name.`,
  };
  const moved: Message = {
    code: 'thresholds_moved',
    message:
      'The earlier run is held to thresholds that it never had, so safeguard failures that seem fixed count as no gain.',
  };
  const regraded: Message = {
    code: 'grading_changed',
    message: `The runs' own configs differ on what counts as an error (${listSome(grading)}). Both sides are graded on one config, so a mistake that it forgives counts on neither. If the looser rule is not meant, compare them on the stricter config.`,
  };
  return [routes.length > 0 ? redefined : [], thresholds ? moved : [], grading.length > 0 ? regraded : []].flat();
}

/** On the new config the earlier side seems to have let those records out too, so their errors would pass for old ones. */
export function routesOpened({ opened }: ConfigChanges): Message[] {
  if (opened.length === 0) return [];
  const message = `${listSome(opened)} now goes out unseen, and did not in the earlier run. This comparison cannot show what that costs: read the later run's report, then make it the baseline.`;
  return [{ code: 'route_opened', message }];
}

function failsUnder({ thresholds }: Setup, judged: Judged): boolean {
  const under = { ...judged, gate: gateAnswer(thresholds, judged), underFloor: isUnderFloor(thresholds, judged) };
  return failsSafeguard(under);
}
