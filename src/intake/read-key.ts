import { keyWarnings } from '../engine/keys/key-warnings.ts';
import { type Key, type KeyRecord, NONE } from '../engine/records.ts';
import type { Message } from '../engine/schemas/figures.ts';
import type { Setup } from '../engine/setup.ts';
import { LIMITS } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import { fieldReader, nestsDeeperThan, type Row } from './fields.ts';
import { checkKeyRecord } from './fit.ts';
import type { Format, Upload } from './formats/upload.ts';
import type { Notes } from './notes.ts';
import { expectedReader, goldRouteReader, readDuplicateOf } from './records/answers.ts';
import type { Clerk } from './records/clerk.ts';
import { linkDuplicates } from './records/duplicates.ts';
import { readLabels } from './records/group-labels.ts';
import { digestInput } from './records/inputs.ts';
import { type Entry, hasField, identify, openSheet, requireField, type Sheet } from './records/sheet.ts';

export interface ReadKey {
  key: Key;
  /** For each record, the value of each input field as it was sent. */
  inputs: unknown[][];
  format: Format;
  notes: Notes;
  warnings: Message[];
}

/** A whole answer key from any file, or a refusal that names everything wrong with it. */
export async function readKey(setup: Setup, upload: Upload): Promise<ReadKey> {
  const sheet = await openSheet(setup, 'key', upload);
  const { clerk } = sheet;
  const entries = identify(setup, sheet);
  if (sheet.lone) {
    const remedy =
      'Aggregate the records first (in n8n, an Aggregate node with All Item Data), and post them together.';
    throw new Refusal(422, 'lone_key_record', `This is one record, and a key is posted whole. ${remedy}`);
  }
  if (setup.goldField) requireField(sheet, setup.goldField, 'routing.gold_field');
  for (const { name, keyField } of setup.outputs) requireField(sheet, keyField, `outputs.${name}.key_field`);
  for (const field of setup.inputFields) requireField(sheet, field, 'input_field');

  const inputReaders = setup.inputFields.map(fieldReader);
  const inputs = entries.map(({ row }) => inputReaders.map((read) => read(row) ?? null));
  const readRecord = recordReader(clerk, setup);
  const key = entries.map((entry, i) => readRecord(entry, inputs[i]!));
  for (const record of key) checkKeyRecord(setup, record, clerk.problems);
  if (setup.config.duplicate_of_field) linkDuplicates(key, setup.config.duplicate_of_field, clerk.problems);
  clerk.problems.refuseIfAny(422, 'The key was refused.');

  const warnings = [...holdsARun(setup, sheet), ...fieldsNotFound(setup, sheet), ...keyWarnings(setup, key)];
  return { key, inputs, format: sheet.format, notes: clerk.notes, warnings };
}

function recordReader(clerk: Clerk, setup: Setup): (entry: Entry, inputs: unknown[]) => KeyRecord {
  const { duplicate_of_field: duplicateField } = setup.config;
  const [gold, duplicateOf] = [fieldReader(setup.goldField), fieldReader(duplicateField)];
  const readRoute = goldRouteReader(clerk, setup);
  const outputs = setup.outputs.map((output) => ({
    read: fieldReader(output.keyField),
    slotsIn: expectedReader(clerk, output),
  }));
  const traps = labelsReader(clerk, setup.config.trap_field);
  const groups = setup.keyGroups.map(({ field }) => labelsReader(clerk, field));
  return ({ id, line, row }, inputs) => {
    clerk.turnTo(line, id);
    const tooDeep = nestsDeeperThan(row, LIMITS.nesting);
    if (tooDeep) clerk.objectToNesting('the record');
    return {
      id,
      route: readRoute(gold(row)),
      slots: outputs.map(({ read, slotsIn }) => slotsIn(read(row))),
      traps: traps(row),
      groups: groups.map((labelsIn) => labelsIn(row)),
      duplicateOf: duplicateField ? readDuplicateOf(clerk, duplicateOf(row), duplicateField) : null,
      inputs: tooDeep ? NONE : inputs.map((input, i) => digestInput(clerk, input, setup.inputFields[i]!)),
    };
  };
}

function labelsReader(clerk: Clerk, field: string | undefined): (row: Row) => readonly string[] {
  if (field === undefined) return () => NONE;
  const read = fieldReader(field);
  const labelsIn = clerk.recounting((raw) => readLabels(clerk, raw, field));
  return (row) => labelsIn(read(row));
}

function holdsARun(setup: Setup, sheet: Sheet): Message[] {
  const { routeField: field } = setup;
  const isAnswer = field === setup.goldField || setup.outputs.some((output) => output.keyField === field);
  if (isAnswer || !hasField(sheet, field)) return [];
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
