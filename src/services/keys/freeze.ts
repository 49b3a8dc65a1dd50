import { carryRulings, type RuledAnswer } from '../../engine/keys/carry-rulings.ts';
import { quoteSlots } from '../../engine/keys/key-changes.ts';
import { keyWarnings } from '../../engine/keys/key-warnings.ts';
import { indexById, type RuledKey, sheetOf } from '../../engine/keys/ruled-key.ts';
import { requireErrorPossible } from '../../engine/no-error-possible.ts';
import { differingSetting, inFrozenOrder } from '../../engine/reading.ts';
import { byId, type Key, type KeyRecord } from '../../engine/records.ts';
import { requirePlacesSettled } from '../../engine/routes.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import type { Setup } from '../../engine/setup.ts';
import { listSome } from '../../engine/words.ts';
import type { Upload } from '../../intake/formats/upload.ts';
import { type ReadKey, readKey } from '../../intake/read-key.ts';
import { withFrozenTimes } from '../../intake/records/frozen-times.ts';
import { listErased } from '../../store/erasing.ts';
import { findKeyVersion, insertKey, type NewKey, updateSheet } from '../../store/keys.ts';
import type { WorkflowContext } from '../context.ts';
import { understandKey } from '../dry-run.ts';
import { loadKey, setupFrom } from '../materials.ts';
import { frozenInputsOf } from '../runs/answers.ts';
import type { KeyDryRun, KeyVersion } from '../schemas/keys.ts';
import { previewChanges } from './changes.ts';
import { untilUncontended } from './contention.ts';
import { baseOf, mergeInto, needsReason, refuseWithoutReason } from './edit-checks.ts';
import { misfitsIn, requireKeyFits, setupOnKey } from './key-fit.ts';
import { describeKey } from './keys.ts';
import { childOf, type FrozenKey, loadFrozenKey } from './versions.ts';

export interface FreezeOptions {
  reason?: string;
  /** The fingerprint of the key that the sheet was taken from. */
  based_on?: string;
  /** The file is only part of the key, so the records that it lacks stay. */
  add?: boolean;
}

interface KeyFile extends Pick<ReadKey, 'key' | 'notes' | 'warnings'> {
  setup: Setup;
  /** The JSON of each record's inputs, by id. It is empty when the config reads none. */
  inputs: Map<string, string>;
}

export interface Frozen {
  key: KeyVersion;
  created: boolean;
}

/** What an upload would do. */
interface Plan {
  current: FrozenKey | undefined;
  next: RuledKey;
  child: NewKey;
}

/** Makes an uploaded sheet the current key, with the rulings that still stand. */
export async function freezeKey(
  context: WorkflowContext,
  upload: Upload,
  options: FreezeOptions = {},
): Promise<Frozen> {
  const file = await readFile(context, upload, options).then(({ setup, read }) => toStore(setup, read));
  return freezeFile(context, file, options);
}

/** Adds records that came from no upload to the key, or freezes the first key from them. */
export function addRecords(
  context: WorkflowContext,
  setup: Setup,
  read: Omit<ReadKey, 'format'>,
  reason: string,
): Promise<Frozen> {
  return freezeFile(context, toStore(setup, read), { add: true, reason });
}

function freezeFile(context: WorkflowContext, file: KeyFile, options: FreezeOptions): Promise<Frozen> {
  return untilUncontended(async () => {
    const { current, next, child } = await plan(context, file, options);
    const { fingerprint, reading, changes, notes, warnings } = child.version;
    if (current && !options.reason) refuseWithoutReason(current, next, changes);
    const created = fingerprint !== current?.version.fingerprint;
    // The same key is recorded again only when the config reads it from other fields.
    if (created || differingSetting(current.version.reading, reading))
      return { key: describeKey(await insertKey(context.db, child)), created };
    await updateSheet(context.db, child);
    return { key: describeKey({ ...current.version, notes, warnings }), created };
  });
}

/** Refuses whatever `freezeKey` would, and stores nothing. */
export async function tryKey(context: WorkflowContext, upload: Upload, options: FreezeOptions): Promise<KeyDryRun> {
  const { preview, current, next } = await rehearse(context, upload, options);
  if (current && !options.reason) refuseWithoutReason(current, next, preview.changes);
  return preview;
}

/** A dry run for someone who has yet to see what would change, and so cannot have given a reason. */
export async function previewKey(
  context: WorkflowContext,
  upload: Upload,
  options: FreezeOptions,
): Promise<KeyDryRun & { needsReason: boolean }> {
  const { preview } = await rehearse(context, upload, options);
  return { ...preview, needsReason: needsReason(preview.changes) };
}

async function rehearse(
  context: WorkflowContext,
  upload: Upload,
  options: FreezeOptions,
): Promise<Plan & { preview: KeyDryRun }> {
  const { setup, read } = await readFile(context, upload, options);
  const file = toStore(setup, read);
  const { current, next, child } = await plan(context, file, options);
  const { fingerprint, changes, warnings } = child.version;
  const differences = await previewChanges(context, current, next, changes, file.inputs);
  return {
    current,
    next,
    child,
    preview: { ...understandKey(setup, read), fingerprint, changes, differences, warnings },
  };
}

async function readFile(
  context: WorkflowContext,
  upload: Upload,
  { add }: FreezeOptions,
): Promise<{ setup: Setup; read: ReadKey }> {
  const { configBody, key: version } = context.workflow;
  const setup = inFrozenOrder(setupFrom(configBody), version?.reading);
  const addingTo = add ? (version ? await loadKey(context, version.fingerprint) : []) : undefined;
  const read = await readKey(setup, upload, { addingTo });
  if (!version || setup.inputFields.length === 0) return { setup, read };
  const frozenKey = addingTo ?? (await loadKey(context, version.fingerprint));
  return { setup, read: await withFrozenTimes(setup, read, frozenKey, frozenInputsOf(context, version.fingerprint)) };
}

/** The inputs are most of a large key, so they are written out at once, which frees the parsed ones. */
function toStore(setup: Setup, { key, inputs, notes, warnings }: Omit<ReadKey, 'format'>): KeyFile {
  const written =
    setup.inputFields.length === 0 ? [] : key.map(({ id }, i) => [id, JSON.stringify(inputs[i])] as const);
  // What is doubtful about the key as a whole is worked out again, once the file has been merged into it.
  const aboutKey = new Set(keyWarnings(setup, key).map(({ code }) => code));
  return { setup, key, inputs: new Map(written), notes, warnings: warnings.filter(({ code }) => !aboutKey.has(code)) };
}

async function plan(context: WorkflowContext, file: KeyFile, options: FreezeOptions): Promise<Plan> {
  const { setup, inputs } = file;
  const asUploaded: RuledKey = { setup, key: file.key, sheet: new Map() };
  const version = await findKeyVersion(context.db, context.workflow.id);
  const current = version && (await loadFrozenKey(context, version));
  const { next, warnings } = current
    ? await revise(context, current, file, options)
    : { next: asUploaded, warnings: [] };
  requireErrorPossible(setup, next.key);
  if (current) requirePlacesSettled({ setup, key: current.key }, next);

  const child = childOf(context, current, next, { reason: options.reason || null, notes: [...file.notes] }, inputs);
  const { added } = child.version.changes;
  const sizeOf = (ids: Iterable<string>): number =>
    [...ids].reduce((sum, id) => sum + (inputs.get(id)?.length ?? 0), 0);
  child.version.inputSize = options.add ? child.version.inputSize + sizeOf(added) : sizeOf(inputs.keys());
  child.version.warnings.unshift(...file.warnings, ...warnings, ...(current ? await erasedAmong(context, added) : []));
  return { current, next, child };
}

async function revise(
  context: WorkflowContext,
  current: FrozenKey,
  { setup, key: uploaded }: KeyFile,
  { add, based_on }: FreezeOptions,
): Promise<{ next: RuledKey; warnings: Message[] }> {
  const base = await baseOf(context, current, based_on);
  // The records that stay must have been read from the same fields as those that arrive.
  if (add) setupOnKey(context, base.version);
  const inFile = indexById(uploaded);
  const sheet: Key = add ? [...new Map([...indexById(sheetOf(base)), ...inFile]).values()].sort(byId) : uploaded;
  const fits = (record: KeyRecord): boolean => misfitsIn(setup, [record]).count === 0;
  const { kept, lapsed, ...edited } = carryRulings(base, setup, sheet, fits);
  const next = await mergeInto(context, current, base, edited);
  if (current.version.config !== context.workflow.config) requireKeyFits(setup, next.key);
  return { next, warnings: [...rulingsKept(kept.filter(({ id }) => inFile.has(id))), ...rulingsLapsed(lapsed)] };
}

function rulingsKept(answers: RuledAnswer[]): Message[] {
  const message = `The key keeps what rulings set, where this file still has the earlier answer: ${describe(answers)}. To go back to the file's answer, correct the record again.`;
  return answers.length > 0 ? [{ code: 'rulings_kept', message }] : [];
}

function rulingsLapsed(answers: RuledAnswer[]): Message[] {
  const message = `The key loses what rulings set, where the record, its input or that answer has gone or changed: ${describe(answers)}. If one is still right, rule on it again.`;
  return answers.length > 0 ? [{ code: 'rulings_lapsed', message }] : [];
}

function describe(answers: RuledAnswer[]): string {
  return listSome(answers.map(({ id, output, slots }) => `${output ?? 'the route'} of ${id} (${quoteSlots(slots)})`));
}

async function erasedAmong({ db, workflow }: WorkflowContext, added: string[]): Promise<Message[]> {
  const erased = added.length > 0 ? await listErased(db, workflow.id) : new Set();
  const ids = added.filter((id) => erased.has(id));
  const message = `This file brings back records that were erased: ${listSome(ids)}. If they should stay erased, take them out of the file and erase them again.`;
  return ids.length > 0 ? [{ code: 'erased_record_returned', message }] : [];
}
