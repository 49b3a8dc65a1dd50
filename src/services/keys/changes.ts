import { parseKeyRecords } from '../../engine/canonical.ts';
import {
  type ChangedPart,
  changedParts,
  type KeyChanges,
  keyChanges,
  type RecordWithSetup,
  showAnswer,
} from '../../engine/keys/key-changes.ts';
import type { RuledKey } from '../../engine/keys/ruled-key.ts';
import { answerTo } from '../../engine/pairing.ts';
import { outputNamed } from '../../engine/setup.ts';
import { findRecordsCutShort } from '../../store/key-records.ts';
import { findKeyVersionAt, keyRef, type StoredKeyVersion } from '../../store/keys.ts';
import type { WorkflowContext } from '../context.ts';
import { loadKey } from '../materials.ts';
import { cursorAt, cursorNumber, type Page, type Paging } from '../paging.ts';
import type { KeyChange } from '../schemas/keys.ts';
import { INPUT_SHOWN, shortInput } from './inputs.ts';
import { describeKeyRecord } from './records.ts';
import { type FrozenKey, findVersion, setupOf } from './versions.ts';

/** `input` is the JSON of the record's inputs, which may have been cut short. */
type RecordVersion = RecordWithSetup & { input: string | null | undefined };
type RecordVersions = ReadonlyMap<string, RecordVersion>;

const PREVIEWED = 200;
/** A cursor is a record's place times this, plus the number of its changes that have been listed. */
const CHANGES_IN_RECORD = 100;

/** Lists what a version changed in the one before it, in id order. */
export async function listChanges(
  context: WorkflowContext,
  reference: string,
  paging: Paging,
): Promise<Page<KeyChange>> {
  return changesIn(context, await findVersion(context, reference), paging);
}

export async function changesIn(
  context: WorkflowContext,
  version: StoredKeyVersion,
  paging: Paging,
): Promise<Page<KeyChange>> {
  const parent = await findKeyVersionAt(context.db, version.workflowId, version.sequence - 1);
  const cursor = cursorNumber(paging) ?? 0;
  const first = Math.floor(cursor / CHANGES_IN_RECORD);
  const all = Object.values(version.changes).flat().sort();
  const ids = all.slice(first, first + paging.limit);
  const [before, after] = await Promise.all([recordsIn(context, parent, ids), recordsIn(context, version, ids)]);
  const numbered = ids.flatMap((id, i) =>
    changesOf(before.get(id), after.get(id)).map((change, n) => ({ change, at: (first + i) * CHANGES_IN_RECORD + n })),
  );
  const listed = numbered.filter(({ at }) => at >= cursor);
  const next = listed[paging.limit]?.at ?? (first + ids.length) * CHANGES_IN_RECORD;
  return {
    data: listed.slice(0, paging.limit).map(({ change }) => change),
    next_cursor: next < all.length * CHANGES_IN_RECORD ? cursorAt(next) : null,
  };
}

/** Lists the first of what an upload would change: edits, then removals, then additions. */
export async function previewChanges(
  context: WorkflowContext,
  current: FrozenKey | undefined,
  { setup, key }: RuledKey,
  changed: KeyChanges,
  inputs: ReadonlyMap<string, string>,
): Promise<KeyChange[]> {
  const ids = idsToPreview(changed);
  const before = await recordsIn(context, current?.version, ids);
  const changes = ids.flatMap((id) => {
    const record = answerTo(key, id);
    return changesOf(before.get(id), record && { setup, record, input: inputs.get(id) });
  });
  return changes.slice(0, PREVIEWED);
}

/** Lists the first of what would change if the key went from one version to another. */
export async function changesBetween(
  context: WorkflowContext,
  from: StoredKeyVersion,
  to: StoredKeyVersion,
): Promise<{ changes: KeyChanges; differences: KeyChange[] }> {
  const changes = keyChanges(await loadKey(context, from.fingerprint), await loadKey(context, to.fingerprint));
  const ids = idsToPreview(changes);
  const [before, after] = await Promise.all([recordsIn(context, from, ids), recordsIn(context, to, ids)]);
  return { changes, differences: ids.flatMap((id) => changesOf(before.get(id), after.get(id))).slice(0, PREVIEWED) };
}

function idsToPreview({ changed, removed, added }: KeyChanges): string[] {
  return [...changed, ...removed, ...added].slice(0, PREVIEWED);
}

async function recordsIn(
  context: WorkflowContext,
  version: StoredKeyVersion | undefined,
  ids: string[],
): Promise<RecordVersions> {
  if (!version) return new Map();

  const [setup, rows] = await Promise.all([
    setupOf(context, version),
    findRecordsCutShort(context.db, keyRef(version), ids, INPUT_SHOWN + 1),
  ]);
  const records = parseKeyRecords(rows.map((row) => row.body));
  return new Map(rows.map(({ id, input }, i) => [id, { setup, record: records[i]!, input }]));
}

function changesOf(before: RecordVersion | undefined, after: RecordVersion | undefined): KeyChange[] {
  const { id } = (after ?? before)!.record;
  const change = (part: string, show: (side: RecordVersion) => unknown): KeyChange => ({
    id,
    part,
    from: before ? show(before) : null,
    to: after ? show(after) : null,
  });
  if (!before || !after) return [change('record', (side) => ({ ...shownRecord(side), input: shownInput(side) }))];

  const parts = changedParts(before, after);
  const has = (kind: ChangedPart['kind']): boolean => parts.some((part) => part.kind === kind);
  const outputs = parts.filter(({ kind }) => kind === 'output');
  const others = (['traps', 'groups', 'duplicate_of'] as const).filter(has);
  const othersIn = (side: RecordVersion): unknown =>
    Object.fromEntries(others.map((kind) => [kind, shownRecord(side)[kind]]));
  return [
    ...outputs.map(({ name }) => change(name, (side) => shownAnswer(side, name))),
    ...(has('route') ? [change('route', ({ record }) => record.route)] : []),
    ...(has('input') ? [change('input', shownInput)] : []),
    ...(others.length > 0 ? [change('record', othersIn)] : []),
  ];
}

function shownRecord({ setup, record }: RecordVersion): ReturnType<typeof describeKeyRecord> {
  return describeKeyRecord(setup, record, []);
}

function shownAnswer({ setup, record }: RecordVersion, name: string): unknown {
  const output = outputNamed(setup, name);
  return output ? showAnswer(output, record.slots[output.index]!) : null;
}

function shownInput({ setup, input }: RecordVersion): unknown {
  return shortInput(setup.inputFields, input);
}
