import { fingerprint, parseKeyRecords, writeKeyRecord } from '../../engine/canonical.ts';
import { showAnswer } from '../../engine/keys/key-changes.ts';
import { inputFieldsOf } from '../../engine/reading.ts';
import type { KeyRecord } from '../../engine/records.ts';
import type { Setup } from '../../engine/setup.ts';
import { LIMITS } from '../../limits.ts';
import { noSuch } from '../../refusal.ts';
import * as store from '../../store/key-records.ts';
import type { StoredKeyVersion } from '../../store/keys.ts';
import { keyRef } from '../../store/keys.ts';
import { currentKey, type WorkflowContext } from '../context.ts';
import { cursorAt, cursorText, type Page, type Paging, pageOf } from '../paging.ts';
import type { DescribedKeyRecord, Input } from '../schemas/keys.ts';
import { describeInput, inputsIn, nameInputs, shortInput } from './inputs.ts';
import { findVersion, setupOf } from './versions.ts';

const EXCERPT = 200;

export async function listKeyRecords(
  context: WorkflowContext,
  reference: string,
  paging: Paging,
): Promise<Page<DescribedKeyRecord>> {
  const version = await findVersion(context, reference);
  const setup = await setupOf(context, version);
  const { data, next_cursor } = await pageOfRows(context, version.fingerprint, paging);
  const records = parseKeyRecords(data.map((row) => row.body));
  return { data: records.map((record, i) => describeKeyRecord(setup, record, inputsIn(data[i]!))), next_cursor };
}

export async function getKeyRecord(
  context: WorkflowContext,
  reference: string,
  id: string,
): Promise<DescribedKeyRecord> {
  const version = await findVersion(context, reference);
  const [setup, [answer], inputs] = await Promise.all([
    setupOf(context, version),
    store.findKeyRecords(context.db, keyRef(version), [id]),
    store.findInputs(context.db, keyRef(version), [id]),
  ]);
  if (!answer) throw noSuch('record', `${id} in that key`);
  return describeKeyRecord(setup, answer, inputs.get(id)!);
}

/** Finds the records that have this text in their id, answers or input. Each comes with only the start of its input. */
export async function searchKeyRecords(
  context: WorkflowContext,
  version: StoredKeyVersion,
  text: string,
  paging: Paging,
): Promise<Page<DescribedKeyRecord> & { total: number }> {
  const page = { limit: paging.limit + 1, after: cursorText(paging), inputLength: EXCERPT + 1 };
  const [setup, { rows, total }] = await Promise.all([
    setupOf(context, version),
    store.searchKeyRecords(context.db, keyRef(version), text, page),
  ]);
  const show = ({ body, input }: store.RecordRow): DescribedKeyRecord => ({
    ...describeKeyRecord(setup, parseKeyRecords([body])[0]!, []),
    input: shortInput(setup.inputFields, input, EXCERPT),
  });
  return { ...pageOf(rows, paging.limit, (row) => row.id, show), total };
}

/** This is the workflow's to-do list, so it holds none of the key's answers. */
export async function listInputs(context: WorkflowContext, paging: Paging): Promise<Page<Input>> {
  const { fingerprint: key, reading } = currentKey(context);
  const { data, next_cursor } = await pageOfRows(context, key, paging);
  return { data: data.map((row) => describeInput(inputFieldsOf(reading), row)), next_cursor };
}

/** Gives all of a key's records from a cursor on, in pages that fit in memory. */
export async function* allRows(
  context: WorkflowContext,
  key: string,
  cursor?: string,
): AsyncIterable<store.RecordRow[]> {
  let next = cursor;
  do {
    const page = await pageOfRows(context, key, { limit: LIMITS.records, cursor: next });
    yield page.data;
    next = page.next_cursor ?? undefined;
  } while (next);
}

export function describeKeyRecord(setup: Setup, record: KeyRecord, inputs: unknown[]): DescribedKeyRecord {
  return {
    id: record.id,
    fingerprint: fingerprint(writeKeyRecord(record)),
    expected_route: record.route,
    expected: Object.fromEntries(
      setup.outputs.map((output) => [output.name, showAnswer(output, record.slots[output.index]!)]),
    ),
    traps: [...record.traps],
    groups: Object.fromEntries(setup.keyGroups.map(({ name }, i) => [name, [...record.groups[i]!]])),
    duplicate_of: record.duplicateOf,
    input: nameInputs(setup.inputFields, inputs),
  };
}

async function pageOfRows(
  { db, workflow }: WorkflowContext,
  key: string,
  paging: Paging,
): Promise<Page<store.RecordRow>> {
  const { rows, hasMore } = await store.listKeyRecords(
    db,
    { workflowId: workflow.id, key },
    paging.limit,
    cursorText(paging),
  );
  return { data: rows, next_cursor: hasMore ? cursorAt(rows.at(-1)!.id) : null };
}
