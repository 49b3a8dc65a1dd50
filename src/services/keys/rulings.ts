import { keyChanges } from '../../engine/key-changes.ts';
import type { NewRuling } from '../../engine/schemas/several-runs.ts';
import { applyRulings } from '../../engine/several-runs/rulings.ts';
import * as store from '../../store/rulings.ts';
import { authorship } from '../authorship.ts';
import { loadKey, rulesFrom } from '../materials.ts';
import { cursorNumber, type Page, type Paging, pageOf } from '../paging.ts';
import { noSuch } from '../refusals.ts';
import { withRoom } from '../room.ts';
import type { KeyVersion, Ruled, Ruling } from '../schemas/keys.ts';
import { type Scope, weightOfKey } from '../scope.ts';
import { childVersion, writtenKey } from './child-key.ts';
import { untilUncontended } from './contention.ts';
import { requireKeyFits, requireSameReading } from './key-fit.ts';
import { describeKey } from './keys.ts';

/** Records a batch of rulings. If it changes what is added, it freezes a child of the current key. */
export async function recordRulings(scope: Scope, batch: NewRuling[]): Promise<Ruled> {
  const count = (decision: NewRuling['ruling']): number => batch.filter(({ ruling }) => ruling === decision).length;
  const counts = { added: count('add'), rejected: count('reject'), pending: count('pending') };
  const detail = `${counts.added} added, ${counts.rejected} rejected, ${counts.pending} pending`;
  const key = await withRoom(weightOfKey(scope), () =>
    untilUncontended(scope, () => ruleOnCurrentKey(scope, batch, detail)),
  );
  return { key, ...counts };
}

export async function listRulings({ db, workflow }: Scope, paging: Paging): Promise<Page<Ruling>> {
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

async function ruleOnCurrentKey(scope: Scope, batch: NewRuling[], detail: string): Promise<KeyVersion> {
  const { db, workflow, caller } = scope;
  const rules = rulesFrom(workflow.configBody);
  const { applying, made, current } = await store.loadRulings(db, workflow.id);
  if (!current) throw noSuch('workflow', workflow.name);
  const parent = await loadKey(scope, requireSameReading(rules, current).fingerprint);
  const { key, rulings } = applyRulings(rules, parent, applying, batch, caller.name);
  if (rulings.length === 0) return describeKey(current);

  requireKeyFits(rules, key);
  const content = writtenKey(rules, key);
  const version = childVersion(scope, current, content, {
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
