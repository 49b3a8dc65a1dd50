import { routeByRule } from '../../engine/decision.ts';
import { type Judged, judgeRun } from '../../engine/judgment.ts';
import { withGateOf } from '../../engine/kept-routes.ts';
import { differingSetting, namedFields, runReading } from '../../engine/reading.ts';
import type { Run } from '../../engine/records.ts';
import type { Comparison } from '../../engine/schemas/comparison.ts';
import type { Setup } from '../../engine/setup.ts';
import { CommandError } from '../command-error.ts';
import { type LocalBasis, readSetup } from './local.ts';

// A server keeps the routes that a rule gave a run. A file keeps none, so only its own config can say where it sent them.

export async function readEarlierSetup({ setup }: LocalBasis, path: string | undefined): Promise<Setup> {
  if (path === undefined) return setup;
  const earlier = await readSetup(path);
  const differing =
    differingSetting(runReading(earlier), runReading(setup)) ??
    namedFields(earlier).find((field) => !namedFields(setup).includes(field));
  if (differing === undefined) return earlier;
  throw new CommandError(
    `${path} reads a run from other fields than --config does (${differing} differs). Grade each side with its own config.`,
  );
}

/**
 * Says what a verdict takes for granted when only one config is given. The summary says it, as that is the part people
 * quote.
 */
export function assumptionsIn({ verdict, paired }: Comparison, { routesBy, config }: Setup): string[] {
  const remedy = 'If they did not, it does not hold: give the old config as --before-config.';
  if (routesBy !== 'field') return [`This takes both sides to have had the same threshold and routing. ${remedy}`];
  // The files then say where each record went, but an earlier run breaks a threshold that it never had.
  const restsOnThresholds =
    config.thresholds && verdict === 'better' && paired.safeguard_failures?.verdict === 'better';
  return restsOnThresholds ? [`This takes both sides to have had the same thresholds. ${remedy}`] : [];
}

/** Routes the run by its own config, and judges it by the one that both sides are graded on. */
export function asRoutedBy(own: Setup, { setup, answers }: LocalBasis, read: Run): { run: Run; judgments: Judged[] } {
  const run = own.routesBy === 'field' ? read : read.map((record) => ({ ...record, route: routeByRule(own, record) }));
  return { run, judgments: judgeRun(withGateOf(own, setup), answers, run) };
}
