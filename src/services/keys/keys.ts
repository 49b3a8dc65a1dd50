import { fingerprint, parseKeyRecords, writeKeyRecord } from '../../engine/canonical.ts';
import type { KeyRecord } from '../../engine/records.ts';
import type { Rules } from '../../engine/rules.ts';
import { describeNotes, type NoteCode } from '../../intake/notes.ts';
import * as records from '../../store/key-records.ts';
import * as store from '../../store/keys.ts';
import { authorship } from '../authorship.ts';
import { rulesFrom } from '../materials.ts';
import { cursorNumber, cursorText, type Page, type Paging, pageOf } from '../paging.ts';
import { noSuch } from '../refusals.ts';
import { withRoom } from '../room.ts';
import type { Answer, Input, KeyVersion } from '../schemas/keys.ts';
import { currentKey, resolveKey, type Scope } from '../scope.ts';

export function describeKey(version: store.KeyVersion): KeyVersion {
  const { fingerprint, parent, reason, records, changes, notes, warnings } = version;
  return {
    fingerprint,
    parent,
    reason,
    records,
    changes,
    notes: describeNotes(notes as NoteCode[]),
    warnings,
    ...authorship(version),
  };
}

export async function listKeys({ db, workflow }: Scope, paging: Paging): Promise<Page<KeyVersion>> {
  const rows = await store.listKeyVersions(db, workflow.id, paging.limit + 1, { before: cursorNumber(paging) });
  return pageOf(rows, paging.limit, (row) => row.sequence, describeKey);
}

export async function getKey(scope: Scope, reference: string): Promise<KeyVersion> {
  const [version] = await store.listKeyVersions(scope.db, scope.workflow.id, 1, {
    fingerprint: resolveKey(scope, reference),
  });
  if (!version) throw noSuch('key', reference);
  return describeKey(version);
}

export function listAnswers(scope: Scope, reference: string, paging: Paging): Promise<Page<Answer>> {
  const place = { workflowId: scope.workflow.id, key: resolveKey(scope, reference) };
  return withRoom(scope.workflow.key?.inputSize ?? 0, async () => {
    const { configBody, rows } = await records.listKeyRecords(scope.db, place, paging.limit + 1, cursorText(paging));
    if (!configBody) throw noSuch('key', reference);
    const rules = rulesFrom(configBody);
    return pageOf(
      rows,
      paging.limit,
      (row) => row.id,
      (row) => describeAnswer(rules, parseKeyRecords([row.body])[0]!, JSON.parse(row.input ?? '[]')),
    );
  });
}

/** The workflow's to-do list: the current key with no answers. */
export function listInputs(scope: Scope, paging: Paging): Promise<Page<Input>> {
  const key = currentKey(scope);
  return withRoom(key.inputSize, async () => {
    const place = { workflowId: scope.workflow.id, key: key.fingerprint };
    const rows = await records.listInputs(scope.db, place, paging.limit + 1, cursorText(paging));
    return pageOf(
      rows,
      paging.limit,
      (row) => row.id,
      (row) => describeInput(key.reading.input_field as string[], row),
    );
  });
}

export function describeInput(fields: readonly string[], { id, input }: records.InputRow): Input {
  return { id, input: nameInputs(fields, JSON.parse(input ?? '[]')) };
}

export function describeAnswer(rules: Rules, record: KeyRecord, inputs: unknown[]): Answer {
  const expected = rules.outputs.map(({ name, type, index }) => {
    const slots = record.slots[index]!.map((slot) => (typeof slot === 'string' ? slot : { any_of: [...slot] }));
    return [name, type === 'set' ? slots : slots[0]];
  });
  return {
    id: record.id,
    fingerprint: fingerprint(writeKeyRecord(record)),
    expected_route: record.route,
    expected: Object.fromEntries(expected),
    traps: [...record.traps],
    groups: Object.fromEntries(rules.keyGroups.map(({ name }, i) => [name, [...record.groups[i]!]])),
    duplicate_of: record.duplicateOf,
    input: nameInputs(rules.inputFields, inputs),
  };
}

function nameInputs(fields: readonly string[], inputs: unknown[]): unknown {
  return fields.length <= 1 ? (inputs[0] ?? null) : Object.fromEntries(fields.map((field, i) => [field, inputs[i]]));
}
