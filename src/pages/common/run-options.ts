import { whyUnusable } from '../../engine/report/usable.ts';
import { plural } from '../../engine/words.ts';
import type { WorkflowContext } from '../../services/context.ts';
import type { Baseline } from '../../store/baselines.ts';
import { listRuns } from '../../store/runs.ts';
import type { Option } from './parts/form.tsx';
import { readableTime } from './parts/text.tsx';

const RUNS_PER_QUERY = 500;

export interface ListedRun {
  name: string;
  version: string | null;
  createdAt: string;
  /** This says in a word or two why the run does not count toward its version. */
  flaw: string | undefined;
}

export async function listGradedRuns({ db, workflow }: WorkflowContext): Promise<ListedRun[]> {
  const listed: ListedRun[] = [];
  let before: number | undefined;
  do {
    const runs = await listRuns(db, workflow.id, {}, RUNS_PER_QUERY, before);
    for (const { name, version, createdAt, discarded, result } of runs) {
      if (!result) continue;
      const unusable = whyUnusable(result);
      const flaw = unusable && (unusable.code === 'outage' ? 'outage' : 'disagrees with the key');
      listed.push({ name, version, createdAt: createdAt.toISOString(), flaw: discarded === null ? flaw : 'discarded' });
    }
    before = runs[RUNS_PER_QUERY - 1]?.id;
  } while (before !== undefined);
  return listed;
}

export function describeListedRun({ name, version, createdAt, flaw }: ListedRun, baseline: Baseline | null): string {
  const marks = [version && `version ${version}`, readableTime(createdAt), flaw, name === baseline?.run && 'baseline'];
  return `Run ${name} (${marks.filter(Boolean).join(', ')})`;
}

/** No name can hold a slash, so `version/NAME` and `run/NAME` can share one list. */
export function versionAndRunOptions(runs: readonly ListedRun[], baseline: Baseline | null): Option[] {
  const versions = [...Map.groupBy(runs, (run) => run.version)].flatMap(([version, ofVersion]): Option[] => {
    if (version === null) return [];
    const usable = ofVersion.filter((run) => !run.flaw).length;
    const mark = version === baseline?.version ? ', baseline' : '';
    return [[`version/${version}`, `Version ${version} (${plural(usable, 'usable run')}${mark})`]];
  });
  return [...versions, ...runs.map((run): Option => [`run/${run.name}`, describeListedRun(run, baseline)])];
}
