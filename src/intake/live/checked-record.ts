import { type Correction, correctsAValue } from '../../engine/live/correction.ts';
import { answerGiven, parseLiveRecord, type Written } from '../../engine/live/record.ts';
import { rightRoute } from '../../engine/live/right-route.ts';
import { type KeyRecord, labelsIn, type RunRecord } from '../../engine/records.ts';
import type { Verdict } from '../../engine/schemas/live.ts';
import { type Setup, setting } from '../../engine/setup.ts';
import { sourceOf } from '../cells/column.ts';
import { isBlank, own, type Row } from '../fields.ts';
import { checkKeyRecord } from '../fit.ts';
import { digestsReader } from '../records/inputs.ts';
import { asKeyRecord, readCorrection } from './read-checks.ts';

interface Checked extends Written {
  verdict: Verdict;
  correction: Correction;
}

export interface KeyEntry {
  answer: KeyRecord;
  inputs: unknown[];
}

/** A checked record as a record of the key or, as text, why it cannot be one. */
export function asKeyEntry(setup: Setup, checked: Checked): KeyEntry | string {
  const { verdict, correction } = checked;
  const record = parseLiveRecord(setup, checked.body, checked.fields);
  const unanswered = whyUnanswered(setup, record, checked);
  if (unanswered) return unanswered;
  const row: Row = JSON.parse(checked.input ?? '{}');
  const inputs = setup.inputFields.map((field) => own(row, field) ?? null);
  if (inputs.length > 0 && inputs.every(isBlank)) return 'The input was never sent, or has been erased.';
  const route = setup.goldField && rightRoute(setup, record, verdict, correction);
  if (setup.goldField && !route) return 'The check does not say which route is right.';

  const source = sourceOf(setup, 'key');
  const standing = readCorrection(setup, source, { id: record.id, outputs: uncorrected(setup, record, correction) }, 1);
  const outputs = { ...standing.outputs, ...correction.outputs };
  const answer = {
    ...asKeyRecord(setup, record.id, { outputs, route }),
    groups: setup.keyGroups.map(({ field }) => labelsIn(record, field)),
    inputs: digestsReader(source, setup)({ row, line: 1 }),
  };
  checkKeyRecord(setup, answer, source.problems);
  const [problem] = source.problems.listed;
  if (problem) return `The answer cannot go in a key: ${problem.message}`;
  if (correctsAValue(setup, standing, record))
    return 'A key would read a value otherwise than the workflow meant it. Give the value in the check.';
  return { answer, inputs };
}

function whyUnanswered(setup: Setup, record: RunRecord, { verdict, correction }: Checked): string | undefined {
  if (verdict === 'cant_tell') return `The verdict is "can't tell".`;
  const namesRoute = setup.goldField !== undefined && correction.route !== undefined;
  if (verdict === 'fine' || namesRoute || correctsAValue(setup, correction, record)) return undefined;
  return 'A person was needed, and the check gives no other answer that the key can hold.';
}

/** What the check left as the workflow gave it. */
function uncorrected({ outputs }: Setup, record: RunRecord, correction: Correction): Record<string, unknown> {
  const left = outputs.filter(({ name }) => setting(correction.outputs, name) === undefined);
  return Object.fromEntries(left.map((output) => [output.name, answerGiven(output, record)]));
}
