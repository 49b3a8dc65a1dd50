import { keyFields, namedFields } from '../../engine/reading.ts';
import { fieldOf, type Run, type RunRecord } from '../../engine/records.ts';
import type { Setup } from '../../engine/setup.ts';
import { outputIn } from '../../engine/what-if/field-texts.ts';
import { quote } from '../../engine/words.ts';
import { looseMatcher } from '../../intake/formats/names.ts';
import type { Clerk } from '../../intake/records/clerk.ts';
import { keptFieldsReader } from '../../intake/records/kept-fields.ts';
import { clerkFor } from '../../intake/records/sheet.ts';
import { outputField, readValue } from '../../intake/records/values.ts';
import { LIMITS } from '../../limits.ts';

// Why a run's file, posted afresh under other rules, might not come to the records that are stored.

/** In what decides a record's judgment. */
export function doubtJudged(setup: Setup, ownSetup: Setup, records: Run): string | undefined {
  const thresholds = setup.thresholds.gates.flatMap(({ threshold }) =>
    typeof threshold === 'string' ? threshold : [],
  );
  return lostField(thresholds, setup, ownSetup, records) ?? rereadValue(setup, ownSetup, records);
}

/** In its groups and its `whatif` mark. */
export function doubtLabels(setup: Setup, ownSetup: Setup, records: Run): string | undefined {
  const labelled = [setup.config.whatif?.movable_field ?? [], setup.runGroups.map(({ field }) => field)]
    .flat()
    .filter((field) => !outputIn(setup, field));
  return lostField(labelled, setup, ownSetup, records) ?? rereadField(labelled, setup, ownSetup, records);
}

/** Until the config names a field, it is kept under the file's own spelling, if it is short, single and no key's. */
function lostField(fields: string[], setup: Setup, ownSetup: Setup, records: Run): string | undefined {
  for (const field of fields.filter((name) => !namedFields(ownSetup).includes(name))) {
    const lead = `was posted before the config named ${field}`;
    const lacking = records.filter((record) => fieldOf(record, field) === undefined);
    const standsForField = looseMatcher([field]);
    const lookAlike = lacking.flatMap(namesIn).find(standsForField);
    if (lookAlike) return `${lead}, which it kept as ${quote(lookAlike)}`;
    // An older run may well have no threshold or mark. A group is as likely to have been a list there.
    const mayBeBlank = !keyFields(ownSetup).includes(field) && !setup.runGroups.some((group) => group.field === field);
    const lost = lacking.find(
      (record) => !mayBeBlank || namesIn(record).length >= LIMITS.keptFields - namedFields(ownSetup).length,
    );
    if (lost) return `${lead}, which record ${lost.id} did not keep`;
  }
  return undefined;
}

/** The cell `a | b` is two labels once it names groups, and the cell 1.0 is the mark 1 once that is listed. */
function rereadField(fields: string[], setup: Setup, ownSetup: Setup, records: Run): string | undefined {
  const [now, then] = [setup, ownSetup].map((under) => keptFieldsReader(cellClerk(under), under));
  for (const field of fields)
    for (const kept of new Set(records.flatMap((record) => fieldOf(record, field) ?? [])))
      if (isReadAnew(kept, now!({ [field]: kept })[field], then!({ [field]: kept })[field]))
        return readOtherwise(kept, field);
  return undefined;
}

/** The cell 3.0 is the value 3 once that is listed. */
function rereadValue(setup: Setup, ownSetup: Setup, records: Run): string | undefined {
  for (const { index, field } of setup.outputs.filter((output) => output.allowed)) {
    const [now, then] = [setup, ownSetup].map((under) => outputField(cellClerk(under), under.outputs[index]!, field));
    const values = new Set<string>();
    for (const record of records) for (const { value } of record.values[index]!) values.add(value);
    for (const kept of values)
      if (isReadAnew(kept, readValue(now!, kept), readValue(then!, kept))) return readOtherwise(kept, field);
  }
  return undefined;
}

function readOtherwise(kept: string, field: string): string {
  return `kept ${quote(kept)} in ${field}, which that config may read otherwise`;
}

/** Text that its own config would have changed as a cell came as JSON, and stands under any config. */
function isReadAnew(kept: string, now: unknown, then: unknown): boolean {
  return now !== kept && JSON.stringify(now) !== JSON.stringify(then);
}

/** Whether a run came as a table is not stored, so what it kept is read again as cells. */
function cellClerk(setup: Setup): Clerk {
  return clerkFor(setup, 'predictions', true, new Set());
}

function namesIn(record: RunRecord): string[] {
  return Object.keys(record.fields);
}
