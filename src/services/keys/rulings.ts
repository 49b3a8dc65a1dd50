import { keyChanges } from '../../engine/keys/key-changes.ts';
import { applyRulings } from '../../engine/keys/rulings.ts';
import type { NewRuling } from '../../engine/schemas/rulings.ts';
import * as store from '../../store/rulings.ts';
import { authorship } from '../authorship.ts';
import type { WorkflowContext } from '../context.ts';
import { loadKey } from '../materials.ts';
import { cursorNumber, type Page, type Paging, pageOf } from '../paging.ts';
import { noSuch } from '../refusals.ts';
import type { KeyVersion, Ruling, RulingsRecorded } from '../schemas/keys.ts';
import { childVersion, writtenKey } from './child-key.ts';
import { untilUncontended } from './contention.ts';
import { requireKeyFits, setupOnKey } from './key-fit.ts';
import { describeKey } from './keys.ts';

/** Records a batch of rulings. If it changes what is added, it freezes a child of the current key. */
export async function recordRulings(context: WorkflowContext, batch: NewRuling[]): Promise<RulingsRecorded> {
  const count = (decision: NewRuling['ruling']): number => batch.filter(({ ruling }) => ruling === decision).length;
  const counts = { added: count('add'), rejected: count('reject'), pending: count('pending') };
  const detail = `${counts.added} added, ${counts.rejected} rejected, ${counts.pending} pending`;
  const key = await untilUncontended(() => ruleOnCurrentKey(context, batch, detail));
  return { key, ...counts };
}

export async function listRulings({ db, workflow }: WorkflowContext, paging: Paging): Promise<Page<Ruling>> {
  const rows = await store.listRulings(db, workflow.id, paging.limit + 1, cursorNumber(paging));
  return pageOf(
    rows,
    paging.limit,
    (row) => row.sequence,
    (row) => {
      const { id, output, value, ruling, note, by, on, key } = row;
      return { id, output, value, ruling, note, by, on, key, ...authorship(row) };
    },
  );
}

async function ruleOnCurrentKey(context: WorkflowContext, batch: NewRuling[], detail: string): Promise<KeyVersion> {
  const { db, workflow, caller } = context;
  const { applying, made, current } = await store.loadRulings(db, workflow.id);
  if (!current) throw noSuch('workflow', workflow.name);
  const setup = setupOnKey(context, current);
  const parent = await loadKey(context, current.fingerprint);
  const { key, rulings } = applyRulings(setup, parent, applying, batch, caller.name);
  if (rulings.length === 0) return describeKey(current);

  requireKeyFits(setup, key);
  const content = writtenKey(setup, key);
  const version = childVersion(context, current, content, {
    reason: `Rulings: ${detail}`,
    changes: keyChanges(parent, key),
    inputSize: current.inputSize,
    notes: [],
    warnings: [],
  });
  const child = content.fingerprint === current.fingerprint ? undefined : { version, content };
  const rows = rulings.map((ruling, i) => ({
    ...ruling,
    workflowId: workflow.id,
    sequence: made + i + 1,
    key: content.fingerprint,
  }));
  return describeKey((await store.insertRulings(db, rows, detail, child)) ?? current);
}
