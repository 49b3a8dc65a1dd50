import { parseKeyRecords } from '../../engine/canonical.ts';
import { carryRulings } from '../../engine/keys/carry-rulings.ts';
import { addingRulings, type Ruling } from '../../engine/keys/rulings.ts';
import { inFrozenOrder } from '../../engine/reading.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import { listSome, quote } from '../../engine/words.ts';
import { findAnswers } from '../../store/key-records.ts';
import { loadRulings } from '../../store/rulings.ts';
import type { CurrentKey } from '../../store/workflows.ts';
import type { WorkflowContext } from '../context.ts';
import { loadSetup, setupFrom } from '../materials.ts';
import { type WrittenKey, writtenKey } from './child-key.ts';

/** A team's sheet knows nothing of rulings, so the values that they added are carried into it. */
export async function withStandingRulings(
  context: WorkflowContext,
  current: CurrentKey | undefined,
  upload: WrittenKey,
): Promise<{ written: WrittenKey; warnings: Message[] }> {
  const { db, workflow } = context;
  const asUploaded = { written: upload, warnings: [] };
  // The first ruling may have been made since this request began.
  if (!current || (!workflow.hasRulings && current.sequence === workflow.key?.sequence)) return asUploaded;

  const added = addingRulings((await loadRulings(db, workflow.id)).applying);
  if (added.length === 0) return asUploaded;
  const ids = [...new Set(added.map(({ id }) => id))];
  const rows = await findAnswers(db, { workflowId: workflow.id, key: current.fingerprint }, ids);
  const frozen = {
    setup: await loadSetup(context, current.config),
    key: parseKeyRecords(rows.map((row) => row.body)),
  };
  const setup = inFrozenOrder(setupFrom(workflow.configBody), current.reading);
  const { key, carried, lapsed } = carryRulings(frozen, { setup, key: upload.key }, added);
  return {
    written: carried.length > 0 ? writtenKey(setup, key) : upload,
    warnings: [...kept(carried), ...lost(lapsed)],
  };
}

function kept(rulings: Ruling[]): Message[] {
  const message = `The key keeps what rulings added and this file lacks: ${describe(rulings)}. To take a value out, rule "reject" on it.`;
  return rulings.length > 0 ? [{ code: 'rulings_kept', message }] : [];
}

function lost(rulings: Ruling[]): Message[] {
  const message = `The key loses what rulings added to records or outputs that have gone or changed: ${describe(rulings)}. If a value is still right, rule "add" on it again.`;
  return rulings.length > 0 ? [{ code: 'rulings_lapsed', message }] : [];
}

function describe(rulings: Ruling[]): string {
  return listSome(rulings.map(({ id, value }) => `${quote(value)} in ${id}`));
}
