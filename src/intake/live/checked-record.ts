import { showAnswer } from '../../engine/keys/key-changes.ts';
import { type Correction, correctedSlots, correctsAValue } from '../../engine/live/correction.ts';
import { parseLiveRecord, type StoredLiveRecord, unstatedOutputs, valuesToCheck } from '../../engine/live/record.ts';
import { type CheckOutcome, rightRoute } from '../../engine/live/right-route.ts';
import { type KeyRecord, labelsIn, NONE, type RunRecord } from '../../engine/records.ts';
import { isSamePlace } from '../../engine/routes.ts';
import type { Output, Setup } from '../../engine/setup.ts';
import { sourceOf } from '../cells/column.ts';
import { isBlank, own, type Row } from '../fields.ts';
import { checkAnswers } from '../fit.ts';
import { digestsReader } from '../records/inputs.ts';
import { asKeyRecord, readCorrection } from './read-checks.ts';

type Checked = StoredLiveRecord & CheckOutcome;

export interface KeyEntry {
  answer: KeyRecord;
  inputs: unknown[];
}

/** Turns a checked record into a record of the key. If it cannot be one, the result is the reason, as text. */
export function asKeyEntry(setup: Setup, checked: Checked): KeyEntry | string {
  const { correction } = checked;
  const record = parseLiveRecord(setup, checked.body, checked.fields);
  const unanswered = whyUnanswered(setup, record, checked);
  if (unanswered) return unanswered;
  const row: Row = JSON.parse(checked.input ?? '{}');
  const inputs = setup.inputFields.map((field) => own(row, field) ?? null);
  if (inputs.length > 0 && inputs.every(isBlank)) return 'The input was never sent, or has been erased.';
  const newField = setup.inputFields.find((field) => !Object.hasOwn(row, field));
  if (newField) return `The record came before ${newField} was part of the input.`;
  const route = setup.goldField && rightRoute(setup, record, checked);
  if (setup.goldField && !route) return 'The check does not say which route is right.';

  const source = sourceOf(setup, 'key');
  const standing = readCorrection(setup, source, { id: record.id, outputs: uncorrected(setup, record, correction) }, 1);
  const slotsOf = (output: Output) => correctedSlots(correction, output) ?? correctedSlots(standing, output) ?? NONE;
  const answer = {
    ...asKeyRecord(setup, record.id, { route }),
    slots: setup.outputs.map(slotsOf),
    groups: setup.keyGroups.map(({ field }) => labelsIn(record, field)),
    inputs: digestsReader(source, setup)({ row, line: 1 }),
  };
  checkAnswers(setup, [answer], source.problems);
  const [problem] = source.problems.listed;
  if (problem) return `The answer cannot go in a key: ${problem.message}`;
  if (correctsAValue(setup, standing, record))
    return 'A key would read a value otherwise than the workflow meant it. Give the value in the check.';
  return { answer, inputs };
}

function whyUnanswered(setup: Setup, record: RunRecord, { verdict, correction, body }: Checked): string | undefined {
  if (verdict === 'cant_tell') return `The verdict is "can't tell".`;
  const unstated = unstatedOutputs(setup, body).find((output) => !correctedSlots(correction, output));
  if (unstated)
    return `The record says nothing of ${unstated.name}, as its call failed or that output has changed since. Give the value in a check.`;
  if (verdict === 'fine' || correctsRoute(setup, record, correction) || correctsAValue(setup, correction, record))
    return undefined;
  return 'A person was needed, and the check gives no other answer that the key can hold.';
}

/** Says whether a key with this correction would count the record, which went out, as a silent error. */
export function findsAnError(setup: Setup, body: string, correction: Correction): boolean {
  const [record, unstated] = [parseLiveRecord(setup, body), unstatedOutputs(setup, body)];
  const outputs = setup.outputs.filter((output) => !unstated.includes(output));
  return (
    correctsRoute(setup, record, correction) || (setup.valuesCount && correctsAValue({ outputs }, correction, record))
  );
}

/** To name the very route by which a record went out corrects nothing, and the key would call its error right. */
function correctsRoute(setup: Setup, record: RunRecord, { route }: Correction): boolean {
  if (setup.goldField === undefined || route === undefined) return false;
  return setup.classes.get(route) !== 'auto' || !isSamePlace(setup, route, record.route);
}

/** Gives the workflow's own values for the outputs that the check did not correct. */
function uncorrected({ outputs }: Setup, record: RunRecord, correction: Correction): Record<string, unknown> {
  const left = outputs.filter((output) => !correctedSlots(correction, output));
  return Object.fromEntries(left.map((output) => [output.name, showAnswer(output, valuesToCheck(output, record))]));
}
