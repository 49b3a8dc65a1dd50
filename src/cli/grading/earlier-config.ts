import { routeByRule } from '../../engine/decision.ts';
import { type Judged, judgeRun } from '../../engine/judgment.ts';
import { withGateOf } from '../../engine/kept-routes.ts';
import { differingSetting, namedFields, runReading } from '../../engine/reading.ts';
import type { Run } from '../../engine/records.ts';
import type { Setup } from '../../engine/setup.ts';
import { CommandError } from '../command-error.ts';
import { tell } from '../output.ts';
import { type Exam, readSetup } from './local.ts';

// A server keeps the routes that a rule gave a run. A file keeps none, so only its own config can say where it sent them.

export async function readEarlierSetup({ setup }: Exam, path: string | undefined): Promise<Setup> {
  if (path === undefined) {
    if (setup.routesBy !== 'field')
      tell(
        "Both sides are routed by this config's rule. If the rule has changed, give the old one as --before-config.",
      );
    return setup;
  }
  const earlier = await readSetup(path);
  const differing =
    differingSetting(runReading(earlier), runReading(setup)) ??
    namedFields(earlier).find((field) => !namedFields(setup).includes(field));
  if (differing === undefined) return earlier;
  throw new CommandError(
    `${path} reads a run from other fields than --config does (${differing} differs). Grade each side with its own config.`,
  );
}

/** The run as its own config routed it, judged by the exam's. */
export function asRoutedBy(own: Setup, { setup, answers }: Exam, read: Run): { run: Run; judgments: Judged[] } {
  const run = own.routesBy === 'field' ? read : read.map((record) => ({ ...record, route: routeByRule(own, record) }));
  return { run, judgments: judgeRun(withGateOf(own, setup), answers, run) };
}
