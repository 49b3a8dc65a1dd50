import { carryRulings, type RuledAnswer } from '../../engine/keys/carry-rulings.ts';
import { quoteSlots } from '../../engine/keys/key-changes.ts';
import { indexById, type RuledKey, sheetOf } from '../../engine/keys/ruled-key.ts';
import { requireErrorPossible } from '../../engine/no-error-possible.ts';
import { byId, type Key, type KeyRecord } from '../../engine/records.ts';
import { requirePlacesSettled } from '../../engine/routes.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import type { Setup } from '../../engine/setup.ts';
import { listSome } from '../../engine/words.ts';
import type { ReadKey } from '../../intake/read-key.ts';
import { listErased } from '../../store/erasing.ts';
import { findKeyVersion, type NewKey } from '../../store/keys.ts';
import type { WorkflowContext } from '../context.ts';
import { baseOf, mergeInto } from './edit-checks.ts';
import { misfitsIn, requireKeyFits, setupOnKey } from './key-fit.ts';
import { childOf, type FrozenKey, loadFrozenKey } from './versions.ts';

export interface FreezeOptions {
  reason?: string;
  /** This is the fingerprint of the key that the sheet was taken from. */
  based_on?: string;
  /** The file is only part of the key, so the records that it lacks stay. */
  add?: boolean;
}

export interface KeyFile extends Pick<ReadKey, 'key' | 'notes' | 'warnings'> {
  setup: Setup;
  /** This holds the JSON of each record's inputs, by id. It is empty when the config reads none. */
  inputs: Map<string, string>;
}

export interface UploadPlan {
  current: FrozenKey | undefined;
  next: RuledKey;
  child: NewKey;
}

/** Works out the key that follows from an upload: its sheet, the rulings that stand, and others' changes. */
export async function planUpload(context: WorkflowContext, file: KeyFile, options: FreezeOptions): Promise<UploadPlan> {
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
  const keptOverFile = kept.filter(({ id }) => inFile.has(id));
  return { next, warnings: [...rulingsKept(setup, keptOverFile), ...rulingsLapsed(base.setup, lapsed)] };
}

function rulingsKept(setup: Setup, answers: RuledAnswer[]): Message[] {
  const message = `The key keeps what rulings set, where this file still has the earlier answer: ${describe(setup, answers)}. To go back to the file's answer, correct the record again.`;
  return answers.length > 0 ? [{ code: 'rulings_kept', message }] : [];
}

function rulingsLapsed(setup: Setup, answers: RuledAnswer[]): Message[] {
  const message = `The key loses what rulings set, where the record, its input or that answer has gone or changed: ${describe(setup, answers)}. If one is still right, rule on it again.`;
  return answers.length > 0 ? [{ code: 'rulings_lapsed', message }] : [];
}

function describe(setup: Setup, answers: RuledAnswer[]): string {
  return listSome(
    answers.map(({ id, output, slots }) => `${output ?? 'the route'} of ${id} (${quoteSlots(setup, output, slots)})`),
  );
}

async function erasedAmong({ db, workflow }: WorkflowContext, added: string[]): Promise<Message[]> {
  const erased = added.length > 0 ? await listErased(db, workflow.id) : new Set();
  const ids = added.filter((id) => erased.has(id));
  const message = `This file brings back records that were erased: ${listSome(ids)}. If they should stay erased, take them out of the file and erase them again.`;
  return ids.length > 0 ? [{ code: 'erased_record_returned', message }] : [];
}
