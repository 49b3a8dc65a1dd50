import { showAnswer } from '../engine/keys/key-changes.ts';
import type { KeyRecord, Slot } from '../engine/records.ts';
import { LIST_SEPARATOR, type Output, type Setup } from '../engine/setup.ts';
import { splitId } from '../spelling/ids.ts';
import { optionalReader, type Place, sourceOf } from './cells/column.ts';
import { answerReader } from './records/answers.ts';
import { readLabels } from './records/groups.ts';

// This is the reverse of reading a key. It writes cells that are read back as the very same record.

type CellWriter = (record: KeyRecord, inputs: readonly unknown[]) => string;
type SlotsWriter = (slots: readonly Slot[]) => string;

/** Gives the columns of a key's sheet, by field. A field that the config reads for several things is one column. */
export function keyColumns(setup: Setup): Map<string, CellWriter> {
  const { idFields, inputFields, outputs, goldField, keyGroups, config } = setup;
  const columns = new Map<string, CellWriter>();
  const add = (field: string | undefined, write: CellWriter): void => {
    const isInsideInput = inputFields.some((input) => field?.startsWith(`${input}.`));
    if (field !== undefined && !isInsideInput && !columns.has(field)) columns.set(field, write);
  };
  const addLabels = (field: string | undefined, labelsOf: (record: KeyRecord) => readonly string[]): void => {
    if (field === undefined) return;
    const read = optionalReader(sourceOf(setup, 'key', true), field, readLabels);
    const write = slotsWriter(setup, { keyField: field, fields: [] }, read);
    add(field, (record) => write(labelsOf(record)));
  };
  for (const [i, field] of idFields.key.entries()) add(field, ({ id }) => splitId(id, idFields.key.length)[i]!);
  for (const [i, field] of inputFields.entries()) add(field, (_, inputs) => inputCell(inputs[i]));
  for (const output of outputs) {
    const write = answerWriter(setup, output);
    add(output.keyField, ({ slots }) => write(slots[output.index]!));
  }
  add(goldField, ({ route }) => route ?? '');
  addLabels(config.trap_field, ({ traps }) => traps);
  for (const [i, { field }] of keyGroups.entries()) addLabels(field, ({ groups }) => groups[i]!);
  add(config.duplicate_of_field, ({ duplicateOf }) => duplicateOf ?? '');
  return columns;
}

/** Writes an answer as its cell in the key's sheet, which is also a value that a `set` ruling takes. */
export function answerWriter(setup: Setup, output: Output): SlotsWriter {
  return slotsWriter(setup, output, answerReader(sourceOf(setup, 'key', true), output));
}

/** Takes the plainest spelling that the field's own reader reads back unchanged, so it needs no rules of its own. */
function slotsWriter(
  setup: Setup,
  { keyField: field, fields }: Pick<Output, 'keyField' | 'fields'>,
  read: (place: Place) => readonly Slot[] | undefined,
): SlotsWriter {
  const separator = setup.config.input?.key?.list_separator ?? LIST_SEPARATOR;
  return (slots) => {
    const plain = slots.join(separator);
    const readBack = read({ row: { [field]: plain }, line: 1 });
    if (JSON.stringify(readBack) === JSON.stringify(slots)) return plain;
    return JSON.stringify(showAnswer({ holds: 'list', fields }, slots));
  };
}

function inputCell(input: unknown): string {
  return typeof input === 'object' && input !== null ? JSON.stringify(input) : String(input ?? '');
}
