import { parseRunRecords, writeRunRecord } from '../../engine/canonical.ts';
import { namedFields } from '../../engine/reading.ts';
import type { Database } from '../../store/database.ts';
import { configsInUse, linesOfRecord, replaceLines } from '../../store/erasing-in-runs.ts';
import { listErasedSince } from '../../store/key-records.ts';
import type { StoredRun } from '../../store/runs.ts';
import { loadSetup, type WorkflowSource } from '../materials.ts';

/**
 * A run may have sent a record's input again under any name, whole or inside a prompt, so all of the other fields that
 * it kept for that record go. Those that a config reads stay, because reports are worked out from them.
 */
export async function eraseInRuns(source: WorkflowSource, id: string): Promise<void> {
  const { db, workflow } = source;
  const named = new Set<string>();
  for (const config of await configsInUse(db, workflow.id))
    for (const field of namedFields(await loadSetup(source, config))) named.add(field);
  const replacements = (await linesOfRecord(db, workflow.id, id)).flatMap((line) => {
    const record = parseRunRecords([line])[0]!;
    const fields = Object.fromEntries(Object.entries(record.fields).filter(([field]) => named.has(field)));
    const erased = writeRunRecord({ ...record, fields });
    return erased === line ? [] : { line, erased };
  });
  await replaceLines(db, workflow.id, id, replacements);
}

/**
 * A run keeps the key that it began on, so it can store a record that has been erased since. Call this after the write:
 * an erasure that is too late to be seen here finds that write by itself.
 */
export async function eraseLateArrivals(db: Database, run: StoredRun, ids?: string[]): Promise<void> {
  for (const id of await listErasedSince(db, run, ids)) await eraseInRuns({ db, workflow: { id: run.workflowId } }, id);
}
