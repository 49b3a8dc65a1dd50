import { Refusal } from '../../refusal.ts';
import type { RunOrVersion } from '../../store/baselines.ts';
import type { WorkflowContext } from '../context.ts';
import { RunSelection } from '../runs/selection.ts';

/** Each side is a run or a version. With no earlier side named, it is the baseline. */
export interface SideNames {
  before?: string;
  before_version?: string;
  after?: string;
  after_version?: string;
}

export async function selectSides(
  context: WorkflowContext,
  names: SideNames,
): Promise<Record<'before' | 'after', RunSelection>> {
  const later = named(names, 'after');
  if (!later) throw new Refusal(400, 'bad_parameter', 'Say what to judge, with after_version=VERSION or after=RUN.');
  const asked = named(names, 'before');
  const earlier = asked ?? baselineOf(context);
  const before = await select(context, earlier);
  if (!asked && before.isUnknown) {
    const detail = `The baseline, version ${earlier.version}, no longer has any run. Choose another baseline.`;
    throw new Refusal(409, 'no_baseline', detail);
  }
  before.requireKnown();
  const after = (await select(context, later)).requireKnown();
  // A run that is compared with its own version would otherwise be compared with itself.
  if (earlier.version && later.run) before.leaveOutUnlessAlone(later.run);
  if (earlier.run && later.version) after.leaveOutUnlessAlone(earlier.run);
  return { before, after };
}

function named(names: SideNames, side: 'before' | 'after'): RunOrVersion | undefined {
  const [run, version] = [names[side], names[`${side}_version`]];
  if (run !== undefined && version !== undefined)
    throw new Refusal(400, 'bad_parameter', `Give ${side}=RUN or ${side}_version=VERSION, and not both.`);
  return (run ?? version) === undefined ? undefined : { run, version };
}

function baselineOf({ workflow }: WorkflowContext): RunOrVersion {
  if (workflow.baseline) return workflow.baseline;
  const detail = `Workflow ${workflow.name} has no baseline. Give before_version=VERSION or before=RUN, or put one to /baseline.`;
  throw new Refusal(409, 'no_baseline', detail);
}

function select(context: WorkflowContext, { run, version }: RunOrVersion): Promise<RunSelection> {
  return RunSelection.of(context, run === undefined ? { version } : { runs: [run] });
}
