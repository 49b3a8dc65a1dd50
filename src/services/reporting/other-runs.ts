import { parseKeyRecords, parseRunRecords } from '../../engine/canonical.ts';
import { judgeOn } from '../../engine/judgment.ts';
import { sameInput } from '../../engine/pairing.ts';
import { differingSetting, runReading } from '../../engine/reading.ts';
import type { KeyRecord } from '../../engine/records.ts';
import type { Setup } from '../../engine/setup.ts';
import { findAnswers } from '../../store/key-records.ts';
import type { RunLine } from '../../store/run-lines.ts';
import type { WorkflowContext } from '../context.ts';
import { loadSetup } from '../materials.ts';
import type { OtherRun } from '../schemas/records.ts';
import type { JudgedRun } from './regrade.ts';

/** How other runs did on a record. One is left out if it had another input, or if this config would read it otherwise. */
export async function otherRuns(
  context: WorkflowContext,
  graded: Pick<JudgedRun, 'key' | 'config' | 'setup' | 'answers'>,
  answer: KeyRecord,
  lines: RunLine[],
): Promise<OtherRun[]> {
  const { setup } = graded;
  const [keys, configs] = await Promise.all([
    those(
      lines.map(({ key }) => key),
      (key) => key === graded.key || hasSameInput(context, key, answer),
    ),
    those(
      lines.map(({ config }) => config),
      (config) => config === graded.config || readsAlike(context, config, setup),
    ),
  ]);
  const judge = judgeOn(setup, graded.answers);
  return lines.flatMap(({ name, version, key, config, line }) => {
    if (line === null || !keys.has(key) || !configs.has(config)) return [];
    const records = parseRunRecords([line]).filter(({ route }) => setup.classes.has(route));
    return judge(records).map(({ record, outcome }) => ({ run: name, version, route: record.route, outcome }));
  });
}

/** The fingerprints that pass a test. Each is tested once. */
async function those(fingerprints: string[], test: (one: string) => boolean | Promise<boolean>): Promise<Set<string>> {
  const distinct = [...new Set(fingerprints)];
  const passed = await Promise.all(distinct.map(test));
  return new Set(distinct.filter((_, i) => passed[i]));
}

async function hasSameInput({ db, workflow }: WorkflowContext, key: string, answer: KeyRecord): Promise<boolean> {
  const rows = await findAnswers(db, { workflowId: workflow.id, key }, [answer.id]);
  return parseKeyRecords(rows.map(({ body }) => body)).some((theirs) => sameInput(theirs, answer));
}

async function readsAlike(context: WorkflowContext, config: string, setup: Setup): Promise<boolean> {
  return differingSetting(runReading(await loadSetup(context, config)), runReading(setup)) === undefined;
}
