import { checkRunRecord } from '../../engine/fit.ts';
import { pairUp } from '../../engine/pairing.ts';
import { differingSetting, keyReading, namedFields, runReading } from '../../engine/reading.ts';
import { type Fields, fieldOf, type Key, type Run } from '../../engine/records.ts';
import { LIST_SEPARATOR, type Rules } from '../../engine/rules.ts';
import { Problems, Refusal } from '../../refusal.ts';
import type { Freeze } from '../../store/bodies.ts';
import type { StoredRun } from '../../store/runs.ts';
import { requireKeyFits } from '../keys/key-fit.ts';

// Why a stored run cannot be graded on another key or config. Each is a 409 that says so.

export function requireSameFields(run: StoredRun, rules: Rules, ownRules: Rules, freezes: Freeze[]): void {
  const runSetting = differingSetting(runReading(rules), runReading(ownRules));
  if (runSetting !== undefined) {
    const detail = `Run ${run.name} was read from other fields than that config names (${runSetting} differs), and the upload is not kept. Post the run again.`;
    throw new Refusal(409, 'run_read_differently', detail);
  }
  const keySettings = freezes.map((freeze) => differingSetting(keyReading(rules), freeze.reading));
  if (keySettings.includes(undefined)) return;
  const detail = `That key was read from other fields than that config names (${keySettings[0]} differs). Post the key again, and ask for key=current and config=current together.`;
  throw new Refusal(409, 'key_read_differently', detail);
}

/** Only a field that named groups when the run was posted was read as a list. Any other was kept as text, or not at all. */
export function requireGroupsKept(run: StoredRun, rules: Rules, ownRules: Rules, records: Run): void {
  const separator = rules.config.input?.predictions?.list_separator ?? LIST_SEPARATOR;
  const isOneLabel = (text: Fields[string] | undefined): boolean => text !== undefined && !text.includes(separator);
  const doubtful = rules.runGroups.find(
    ({ field }) =>
      !namedFields(ownRules).includes(field) && !records.every((record) => isOneLabel(fieldOf(record, field))),
  );
  if (!doubtful) return;
  const detail = `Run ${run.name} was posted before ${doubtful.field} named groups, and not every record kept one label in it. Post the run again.`;
  throw new Refusal(409, 'run_read_differently', detail);
}

export function requireSameRecords(run: StoredRun, key: Key, whole: Run, shared: Run): void {
  const problems = new Problems();
  const kept = new Set(shared);
  const { answers, missing } = pairUp(key, whole);
  whole.forEach((record, i) => {
    const message = answers[i] ? 'its input has changed since the run.' : 'not in that key.';
    if (!kept.has(record)) problems.add({ code: 'other_records', message, record: record.id });
  });
  for (const record of missing)
    problems.add({ code: 'other_records', message: 'in that key, and not in the run.', record });
  problems.refuseIfAny(409, `Run ${run.name} covers other records than that key. Run the workflow on it.`);
}

export function requireFit(run: StoredRun, rules: Rules, key: Key, records: Run): void {
  requireKeyFits(rules, key);
  const problems = new Problems();
  const { answers } = pairUp(key, records);
  for (const [i, record] of records.entries()) checkRunRecord(rules, record, answers[i], problems);
  problems.refuseIfAny(409, `Run ${run.name} does not fit that key and config.`);
}
