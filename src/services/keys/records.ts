import { fingerprint, parseKeyRecords, writeKeyRecord } from '../../engine/canonical.ts';
import { inFrozenOrder } from '../../engine/reading.ts';
import type { KeyRecord } from '../../engine/records.ts';
import type { Setup } from '../../engine/setup.ts';
import * as store from '../../store/key-records.ts';
import { listFreezes } from '../../store/keys.ts';
import { currentKey, resolveKey, type WorkflowContext } from '../context.ts';
import { setupFrom } from '../materials.ts';
import { cursorText, type Page, type Paging, pageOf } from '../paging.ts';
import { noSuch } from '../refusals.ts';
import type { Answer, Input } from '../schemas/keys.ts';

export async function listAnswers(context: WorkflowContext, reference: string, paging: Paging): Promise<Page<Answer>> {
  const place = { workflowId: context.workflow.id, key: resolveKey(context, reference) };
  const { configBody, rows } = await store.listKeyRecords(context.db, place, paging.limit + 1, cursorText(paging));
  if (!configBody) throw noSuch('key', reference);
  const [freeze] = await listFreezes(context.db, place.workflowId, [place.key]);
  const setup = inFrozenOrder(setupFrom(configBody), freeze?.reading);
  return pageOf(
    rows,
    paging.limit,
    (row) => row.id,
    (row) => describeAnswer(setup, parseKeyRecords([row.body])[0]!, JSON.parse(row.input ?? '[]')),
  );
}

/** The workflow's to-do list: the current key with no answers. */
export async function listInputs(context: WorkflowContext, paging: Paging): Promise<Page<Input>> {
  const key = currentKey(context);
  const place = { workflowId: context.workflow.id, key: key.fingerprint };
  const rows = await store.listInputs(context.db, place, paging.limit + 1, cursorText(paging));
  return pageOf(
    rows,
    paging.limit,
    (row) => row.id,
    (row) => describeInput(key.reading.input_field as string[], row),
  );
}

export function describeInput(fields: readonly string[], { id, input }: store.InputRow): Input {
  return { id, input: nameInputs(fields, JSON.parse(input ?? '[]')) };
}

export function describeAnswer(setup: Setup, record: KeyRecord, inputs: unknown[]): Answer {
  const expected = setup.outputs.map(({ name, type, index }) => {
    const slots = record.slots[index]!.map((slot) => (typeof slot === 'string' ? slot : { any_of: [...slot] }));
    return [name, type === 'set' ? slots : slots[0]];
  });
  return {
    id: record.id,
    fingerprint: fingerprint(writeKeyRecord(record)),
    expected_route: record.route,
    expected: Object.fromEntries(expected),
    traps: [...record.traps],
    groups: Object.fromEntries(setup.keyGroups.map(({ name }, i) => [name, [...record.groups[i]!]])),
    duplicate_of: record.duplicateOf,
    input: nameInputs(setup.inputFields, inputs),
  };
}

function nameInputs(fields: readonly string[], inputs: unknown[]): unknown {
  return fields.length <= 1 ? (inputs[0] ?? null) : Object.fromEntries(fields.map((field, i) => [field, inputs[i]]));
}
