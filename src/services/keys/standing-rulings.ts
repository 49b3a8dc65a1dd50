import { parseKeyRecords } from '../../engine/canonical.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import { addingRulings, carryRulings, type Ruling } from '../../engine/several-runs/rulings.ts';
import { listSome, quote } from '../../engine/words.ts';
import { findAnswers } from '../../store/key-records.ts';
import { listKeyVersions } from '../../store/keys.ts';
import { loadRulings } from '../../store/rulings.ts';
import type { CurrentKey } from '../../store/workflows.ts';
import { rulesFrom } from '../materials.ts';
import type { Scope } from '../scope.ts';
import { type WrittenKey, writtenKey } from './child-key.ts';

interface Outcome {
  written: WrittenKey;
  warnings: Message[];
}

/**
 * A team's sheet knows nothing of rulings, so the values that they added are carried into it. A file that changes
 * nothing else, and comes with a new reason, can only be meant to take them out.
 */
export async function withStandingRulings(
  { db, workflow }: Scope,
  current: CurrentKey | undefined,
  upload: WrittenKey,
  reason: string | undefined,
): Promise<Outcome> {
  const asUploaded = { written: upload, warnings: [] };
  // The first ruling may have been made since this request began.
  if (!current || (!workflow.hasRulings && current.sequence === workflow.key?.sequence)) return asUploaded;

  const rules = rulesFrom(workflow.configBody);
  const { applying } = await loadRulings(db, workflow.id);
  const added = addingRulings(applying);
  const ids = [...new Set(added.map(({ id }) => id))];
  const rows = await findAnswers(db, { workflowId: workflow.id, key: current.fingerprint }, ids);
  const frozen = parseKeyRecords(rows.map((row) => row.body));
  const { key, carried } = carryRulings(rules, frozen, upload.key, added);
  if (carried.length === 0) return asUploaded;

  const written = writtenKey(rules, key);
  const mayUndo = reason && written.fingerprint === current.fingerprint;
  // A reason that was given before is a retry's, or one that a script always sends.
  if (mayUndo && (await listKeyVersions(db, workflow.id, 1, { reason })).length === 0)
    return { written: upload, warnings: [undone(carried)] };
  return { written, warnings: [kept(carried)] };
}

function kept(rulings: Ruling[]): Message {
  const message = `The key keeps what rulings added and this file lacks: ${describe(rulings)}. To take a value out, rule "reject" on it.`;
  return { code: 'rulings_kept', message };
}

function undone(rulings: Ruling[]): Message {
  const message = `This takes out what rulings added: ${describe(rulings)}. To have a value again, rule "add" on it.`;
  return { code: 'rulings_undone', message };
}

function describe(rulings: Ruling[]): string {
  return listSome(rulings.map(({ id, value }) => `${quote(value)} in ${id}`));
}
