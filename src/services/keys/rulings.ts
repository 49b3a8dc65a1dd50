import { quoteSlots } from '../../engine/keys/key-changes.ts';
import type { KeyWithSetup } from '../../engine/keys/ruled-key.ts';
import { isSameRecord } from '../../engine/keys/ruled-key.ts';
import { applyRulings, type ReadRuling } from '../../engine/keys/rulings.ts';
import { answerTo } from '../../engine/pairing.ts';
import type { Key } from '../../engine/records.ts';
import { requirePlacesSettled } from '../../engine/routes.ts';
import type { NewRuling, RulingKind } from '../../engine/schemas/rulings.ts';
import type { Setup } from '../../engine/setup.ts';
import { readRulings } from '../../intake/read-rulings.ts';
import { findKeyRecords } from '../../store/key-records.ts';
import { keyRef } from '../../store/keys.ts';
import * as store from '../../store/rulings.ts';
import { authorOf, describeAuthor } from '../authorship.ts';
import { currentKey, type WorkflowContext } from '../context.ts';
import { rememberKey } from '../materials.ts';
import { cursorNumber, type Page, type Paging, pageOf } from '../paging.ts';
import type { KeyVersion, Ruling, RulingsRecorded } from '../schemas/keys.ts';
import { refuseConflicts } from './edit-checks.ts';
import { requireKeyFits, setupOnKey } from './key-fit.ts';
import { describeKey } from './keys.ts';
import { retryOnCollision } from './retry.ts';
import { childOf, findVersion, loadFrozenKey, setupOf } from './versions.ts';

/** Records a batch of rulings. If it changes an answer, it freezes a child of the current key. */
export async function recordRulings(
  context: WorkflowContext,
  batch: NewRuling[],
  basedOn?: string,
): Promise<RulingsRecorded> {
  const read = readRulings(setupOnKey(context, currentKey(context)), batch);
  const count = (...kinds: RulingKind[]): number => read.filter(({ ruling }) => kinds.includes(ruling)).length;
  const counts = { added: count('add'), rejected: count('reject'), pending: count('pending') };
  const set = count('set', 'set_route', 'remove');
  const detail = `${set > 0 ? `${set} set, ` : ''}${counts.added} added, ${counts.rejected} rejected, ${counts.pending} pending`;
  const base = basedOn === undefined ? undefined : await recordsAsOf(context, basedOn, idsIn(read));
  return { key: await retryOnCollision(() => ruleOnCurrentKey(context, read, base, detail)), ...counts, set };
}

export async function listRulings(
  { db, workflow }: WorkflowContext,
  paging: Paging,
  record?: string,
): Promise<Page<Ruling>> {
  const rows = await store.listRulings(db, workflow.id, paging.limit + 1, cursorNumber(paging), record);
  return pageOf(rows, paging.limit, (row) => row.sequence, describeRuling);
}

function describeRuling(row: store.StoredRuling): Ruling {
  const { id, output, value, ruling, note, by, on, key } = row;
  return { id, output, value, ruling, note, by, on, key, ...describeAuthor(row) };
}

async function ruleOnCurrentKey(
  context: WorkflowContext,
  batch: ReadRuling[],
  base: KeyWithSetup | undefined,
  detail: string,
): Promise<KeyVersion> {
  const { db, workflow, caller } = context;
  // The rulings are counted before the key is read: if a batch lands in between, this write collides with its numbers.
  const made = await store.countRulings(db, workflow.id);
  const version = await findVersion(context, 'current');
  const ids = idsIn(batch);
  const [frozen, earlier] = await Promise.all([
    loadFrozenKey(context, version),
    store.loadRulings(db, keyRef(version), ids),
  ]);
  const current = { ...frozen, setup: setupOnKey(context, version) };
  const requireUnchanged = (among: string[]): Promise<void> | undefined =>
    base && refuseConflicts(context, base, current, differingIn(base.key, current.key, among));
  // A record that someone has removed since is a conflict, which says more than an unknown id would.
  await requireUnchanged(ids.filter((id) => !answerTo(current.key, id)));
  const { rulings, ...next } = applyRulings(current, earlier, batch, caller.name);
  const changed = differingIn(current.key, next.key, ids);
  await requireUnchanged(changed);
  if (rulings.length === 0) return describeKey(version);

  if (version.config !== workflow.config) requireKeyFits(next.setup, next.key);
  requirePlacesSettled(current, next);
  const child = changed.length > 0 ? childOf(context, current, next, { reason: `Rulings: ${detail}` }) : undefined;
  const key = (child?.version ?? version).fingerprint;
  const batchFields = { ...authorOf(caller), workflowId: workflow.id, key };
  const rows = rulings.map((one, i) => ({
    ...one,
    ...batchFields,
    sequence: made + i + 1,
    inWords: inWords(next.setup, one),
  }));
  const saved = await store.insertRulings(db, rows, detail, child);
  if (saved) rememberKey(context, saved, next.key);
  return describeKey(saved ?? version);
}

/** Only the records that a batch names are loaded from the key that it was based on. */
async function recordsAsOf(context: WorkflowContext, reference: string, ids: string[]): Promise<KeyWithSetup> {
  const version = await findVersion(context, reference);

  return { setup: await setupOf(context, version), key: await findKeyRecords(context.db, keyRef(version), ids) };
}

function idsIn(batch: ReadRuling[]): string[] {
  return [...new Set(batch.map(({ id }) => id))];
}

function differingIn(a: Key, b: Key, ids: string[]): string[] {
  return ids.filter((id) => !isSameRecord(answerTo(a, id), answerTo(b, id)));
}

function inWords(setup: Setup, { ruling, output, slots, note }: ReadRuling): string {
  const values = quoteSlots(setup, output, slots);
  const done = {
    set: `Set ${output} to ${values}`,
    set_route: `Set the route to ${values}`,
    add: `Added ${values} to ${output}`,
    remove: `Removed ${values} from ${output}`,
    reject: `Rejected ${values} for ${output}`,
    pending: `Left ${values} for ${output} undecided`,
  }[ruling];
  return note ? `${done}. ${note}` : done;
}
