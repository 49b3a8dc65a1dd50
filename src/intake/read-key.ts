import { keyWarnings } from '../engine/keys/key-warnings.ts';
import { requireWithinWork } from '../engine/outputs/work.ts';
import { answerTo } from '../engine/pairing.ts';
import { keyFields } from '../engine/reading.ts';
import type { Key } from '../engine/records.ts';
import type { Message } from '../engine/schemas/figures.ts';
import type { Setup } from '../engine/setup.ts';
import { Refusal } from '../refusal.ts';
import { fieldReader, isBlank } from './fields.ts';
import { checkAnswers } from './fit.ts';
import type { Format, Upload } from './formats/upload.ts';
import type { Notes } from './notes.ts';
import { linkDuplicates } from './records/duplicates.ts';
import { type Entry, identify, withIdsOfKey } from './records/ids.ts';
import { type FrozenInputs, inputsReader } from './records/inputs.ts';
import { keyRecordReader } from './records/key-record.ts';
import { requireRowFields } from './records/row-fields.ts';
import { refuseAddedRowNumbers } from './records/row-numbers.ts';
import { hasField, openSheet, requireField, type Sheet } from './records/sheet.ts';

export interface ReadKey {
  key: Key;
  /** For each record, this has the value of each input field as it was sent. */
  inputs: unknown[][];
  format: Format;
  notes: Notes;
  warnings: Message[];
}

/**
 * Reads a key from any file, or refuses it with all that is wrong. It must be a whole key, unless it is `addingTo` one.
 */
export async function readKey(setup: Setup, upload: Upload, { addingTo }: { addingTo?: Key } = {}): Promise<ReadKey> {
  const sheet = await openSheet(setup, 'key', upload);
  if (addingTo) refuseAddedRowNumbers(setup, sheet, addingTo);
  const sent = identify(sheet, setup.idFields.key);
  // A corrected record whose id was saved as 7.0 would otherwise be added beside the key's 7.
  const isFrozen = (id: string): boolean => answerTo(addingTo ?? [], id) !== undefined;
  const identified = addingTo ? withIdsOfKey(sent, isFrozen, sheet, setup.idFields.key[0]!) : sent;
  if (sheet.lone && !addingTo) throw loneRecord();
  if (setup.goldField) requireField(sheet, setup.goldField, 'routing.gold_field');
  for (const { name, keyField } of setup.outputs) requireField(sheet, keyField, `outputs.${name}.key_field`);
  for (const field of setup.inputFields) requireField(sheet, field, 'input_field');

  const entries = sheet.settings.blank_rows === 'unlabelled' ? onlyLabelled(setup, sheet, identified) : identified;
  const key = entries.map(keyRecordReader(sheet, setup));
  checkAnswers(setup, key, sheet.problems);
  const { duplicate_of_field: duplicateField } = setup.config;
  if (duplicateField) linkDuplicates(key, addingTo ?? [], duplicateField, sheet.problems);
  sheet.problems.refuseIfAny(422, 'The key was refused.');
  if (!addingTo) requireRowFields(setup, sheet);
  requireWithinWork(setup.outputs, [...(addingTo ?? []), ...key]);

  const warnings = [...holdsARun(setup, sheet), ...fieldsNotFound(setup, sheet), ...keyWarnings(setup, key)];
  return { key, inputs: entries.map(inputsReader(setup)), format: sheet.format, notes: sheet.notes, warnings };
}

/** A key that was read from a file and never stored has its inputs at hand, so nothing has to be loaded. */
export function inputsOf({ key, inputs }: ReadKey): FrozenInputs {
  return async () => new Map(key.map(({ id }, i) => [id, inputs[i]!]));
}

/** A record is labelled once any of its answers is filled in, even with `[]`. */
function onlyLabelled({ goldField, outputs, config }: Setup, sheet: Sheet, entries: Entry[]): Entry[] {
  const answers = [goldField, config.duplicate_of_field, ...outputs.map((output) => output.keyField)].map(fieldReader);
  const labelled = entries.filter(({ row }) => answers.some((read) => !isBlank(read(row))));
  if (labelled.length === 0 && entries.length > 0)
    throw new Refusal(422, 'no_records', 'No record of the key has an answer yet. Fill in some, and send it again.');
  if (labelled.length < entries.length) sheet.notes.add(`unlabelled_left_out:${entries.length - labelled.length}`);
  return labelled;
}

function loneRecord(): Refusal {
  const remedy = 'Aggregate the records first (in n8n, an Aggregate node with All Item Data), and post them together.';
  return new Refusal(422, 'lone_key_record', `This is one record, and a key is posted whole. ${remedy}`);
}

/** When the routes follow from a rule, the outputs are all that a workflow decides. */
function holdsARun(setup: Setup, sheet: Sheet): Message[] {
  const decided = setup.routeField ? [setup.routeField] : setup.outputs.map((output) => output.field);
  const field = decided.find((name) => !keyFields(setup).includes(name) && hasField(sheet, name));
  if (field === undefined) return [];
  const message = `This file already holds the workflow's decisions (${field}). Make sure that its answers were settled without looking at them.`;
  return [{ code: 'key_holds_a_run', message }];
}

function fieldsNotFound(setup: Setup, sheet: Sheet): Message[] {
  return [setup.config.trap_field, setup.config.duplicate_of_field, ...setup.keyGroups.map((group) => group.field)]
    .filter((field) => field !== undefined && !hasField(sheet, field))
    .map((field) => ({
      code: 'field_never_present',
      message: `The config names the key field ${field}, and no record has it. Check its spelling.`,
    }));
}
