import { parseRunRecords } from '../../engine/canonical.ts';
import { judgeOn } from '../../engine/judgment.ts';
import { sameInput } from '../../engine/pairing.ts';
import { differingSetting, runReading } from '../../engine/reading.ts';
import type { KeyRecord } from '../../engine/records.ts';
import type { Setup } from '../../engine/setup.ts';
import { findKeyRecords } from '../../store/key-records.ts';
import type { RunLine } from '../../store/run-lines.ts';
import type { WorkflowContext } from '../context.ts';
import { loadSetup } from '../materials.ts';
import type { OtherRun } from '../schemas/records.ts';
import type { JudgedRun } from './regrade.ts';

/** Says how other runs did on a record. One is left out if it had another input, or this config would read it otherwise. */
export async function otherRuns(
  context: WorkflowContext,
  { key, config, setup, answers }: Pick<JudgedRun, 'key' | 'config' | 'setup' | 'answers'>,
  answer: KeyRecord,
  lines: RunLine[],
): Promise<OtherRun[]> {
  const [keys, configs] = [new Set(lines.map((line) => line.key)), new Set(lines.map((line) => line.config))];
  for (const other of keys) if (other !== key && !(await hasSameInput(context, other, answer))) keys.delete(other);
  for (const other of configs)
    if (other !== config && !(await readsAlike(context, other, setup))) configs.delete(other);

  const judge = judgeOn(setup, answers);
  return lines.flatMap(({ name, version, line, ...run }) => {
    if (line === null || !keys.has(run.key) || !configs.has(run.config)) return [];
    const records = parseRunRecords([line]).filter(({ route }) => setup.classes.has(route));
    return judge(records).map(({ record, outcome }) => ({ run: name, version, route: record.route, outcome }));
  });
}

async function hasSameInput({ db, workflow }: WorkflowContext, key: string, answer: KeyRecord): Promise<boolean> {
  const [theirs] = await findKeyRecords(db, { workflowId: workflow.id, key }, [answer.id]);
  return theirs !== undefined && sameInput(theirs, answer);
}

async function readsAlike(context: WorkflowContext, config: string, setup: Setup): Promise<boolean> {
  return differingSetting(runReading(await loadSetup(context, config)), runReading(setup)) === undefined;
}
