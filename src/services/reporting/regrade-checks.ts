import { answersTo, pairUp } from '../../engine/pairing.ts';
import { differingKeySetting, differingSetting, runReading } from '../../engine/reading.ts';
import type { Key, Run } from '../../engine/records.ts';
import type { Setup } from '../../engine/setup.ts';
import { checkCaseAgainstKey, checkRunRecords } from '../../intake/fit.ts';
import { checkStoredMeanings } from '../../intake/values/meanings.ts';
import { Problems, Refusal } from '../../refusal.ts';
import type { Freeze } from '../../store/keys.ts';
import type { StoredRun } from '../../store/runs.ts';
import { requireKeyFits } from '../keys/key-fit.ts';

// Each check refuses, with a 409, a stored run that cannot be graded on another key or config.

export function requireSameFields(run: StoredRun, setup: Setup, ownSetup: Setup, freezes: Freeze[]): void {
  const runSetting = differingSetting(runReading(setup), runReading(ownSetup));
  if (runSetting !== undefined)
    throw readDifferently(run, `was read from other fields than that config names (${runSetting} differs)`);
  const keySettings = freezes.map((freeze) => differingKeySetting(setup, freeze.reading));
  if (keySettings.includes(undefined)) return;
  const detail = `That key was read from other fields than that config names (${keySettings[0]} differs). Post the key again, and ask for key=current and config=current together.`;
  throw new Refusal(409, 'key_read_differently', detail);
}

/** An erased record had to leave the key, so the run is graded without it. */
export function requireSameRecords(run: StoredRun, key: Key, whole: Run, shared: Run, erased: Set<string>): void {
  const problems = new Problems();
  const kept = new Set(shared);
  const { answers, missing } = pairUp(key, whole);
  whole.forEach((record, i) => {
    const message = answers[i] ? 'its input has changed since the run.' : 'not in that key.';
    const isExcused = !answers[i] && erased.has(record.id);
    if (!kept.has(record) && !isExcused) problems.add({ code: 'other_records', message, record: record.id });
  });
  for (const record of missing)
    problems.add({ code: 'other_records', message: 'in that key, and not in the run.', record });
  problems.refuseIfAny(409, `Run ${run.name} covers other records than that key. Run the workflow on it.`);
}

/**
 * The usual remedy is to change the config. A stored run keeps its own, so the refusal adds how to ask for the new one.
 */
export function requireFit(run: StoredRun, setup: Setup, key: Key, records: Run): void {
  try {
    requireKeyFits(setup, key);
    const problems = new Problems();
    checkRunRecords(setup, records, problems);
    for (const { id, values } of records)
      checkStoredMeanings(setup, 'run', id, (output) => values[output]!.map(({ value }) => value), problems);
    checkCaseAgainstKey(setup, records, answersTo(key, records), problems);
    problems.refuseIfAny(409, `Run ${run.name} does not fit that key and config.`);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const detail = `${error.message} Stored runs keep their own config, so after changing it, ask with config=current.`;
    throw new Refusal(409, error.code, detail, error.problems);
  }
}

/** The remedy asks for another name, because posting the run under its own would be taken for a retry. */
export function readDifferently(run: StoredRun, cause: string): Refusal {
  const remedy = `Post the run again under another name. Or ask with the config that read it: config=${run.config}.`;
  return new Refusal(409, 'run_read_differently', `Run ${run.name} ${cause}, and the upload is not kept. ${remedy}`);
}
