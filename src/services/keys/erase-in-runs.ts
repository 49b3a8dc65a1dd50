import { parseRunRecords, writeRunRecord } from '../../engine/canonical.ts';
import { namedFields } from '../../engine/reading.ts';
import { configsInUse, linesOfRecord, replaceLines } from '../../store/erasing-in-runs.ts';
import type { WorkflowContext } from '../context.ts';
import { loadSetup } from '../materials.ts';

/**
 * A run may have sent a record's input again under any name, whole or inside a prompt, so all of the other fields that
 * it kept for that record go. Those that a config reads stay, because reports are worked out from them.
 */
export async function eraseInRuns(context: WorkflowContext, id: string): Promise<void> {
  const { db, workflow } = context;
  const named = new Set<string>();
  for (const config of await configsInUse(db, workflow.id))
    for (const field of namedFields(await loadSetup(context, config))) named.add(field);
  const replacements = (await linesOfRecord(db, workflow.id, id)).flatMap((line) => {
    const record = parseRunRecords([line])[0]!;
    const fields = Object.fromEntries(Object.entries(record.fields).filter(([field]) => named.has(field)));
    const erased = writeRunRecord({ ...record, fields });
    return erased === line ? [] : { line, erased };
  });
  await replaceLines(db, workflow.id, id, replacements);
}
