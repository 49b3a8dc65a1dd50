import { withValues } from '../../engine/decision.ts';
import { gradedFields, keyFields } from '../../engine/reading.ts';
import type { RunRecord } from '../../engine/records.ts';
import type { Setup } from '../../engine/setup.ts';
import { anyFlag } from '../../spelling/flags.ts';
import { type Column, optionalReader, type Place, type Source } from '../cells/column.ts';
import { saysNothing } from '../cells/kinds.ts';
import { readFlag } from '../cells/text.ts';
import { fieldReader, overlap } from '../fields.ts';

/** A flag leaves no doubt that the call failed. A message may be about something else, such as a failed assertion. */
type Failure = 'flag' | 'message' | undefined;

/** Reads whether a record's model call failed: `scored` is false, or its failed field holds an error. */
export function failureReader(source: Source, setup: Setup): (place: Place) => Failure {
  const scoredIn = optionalReader(source, 'scored', readFlag);
  const errorIn = optionalReader(source, setup.failedField, readError);
  const hasOnlyAnError = onlyErrorFinder(setup);
  return (place) => {
    const error = errorIn(place);
    return scoredIn(place) === false || hasOnlyAnError(place) ? 'flag' : error;
  };
}

/**
 * A tool may report a call that never returned in `error`, and one that returned an error somewhere else. So when the
 * config names that other place, a record with an `error` and none of its outputs' fields has failed too.
 */
function onlyErrorFinder(setup: Setup): (place: Place) => boolean {
  const isTaken = [...gradedFields(setup), ...keyFields(setup)].some((field) => overlap(field, 'error'));
  if (setup.failedField === undefined || isTaken) return () => false;
  const outputs = setup.outputs.flatMap((output) => (output.isRoute ? [] : fieldReader(output.field)));
  return ({ row }) => outputs.length > 0 && !saysNothing(row.error) && outputs.every((read) => read(row) === undefined);
}

/** Only the config can say whether an error beside an answer is a failed call, and either guess could hide mistakes. */
export function checkErrorBesideAnswer(setup: Setup, record: RunRecord, { line }: Place, { problems }: Source): void {
  if (setup.config.failed_field !== undefined || !hasAnswer(setup, record)) return;
  const message =
    'it has both an answer and something in error, so its model call may or may not have failed. If that means a failed call, set failed_field to "error". If not, as with a failed assertion, set failed_field to null or to another field.';
  problems.add({ code: 'ambiguous_failure', message, record: record.id, row: line, field: setup.failedField });
}

function readError(raw: unknown, column: Column): Failure {
  if (raw === undefined || raw === null) return undefined;
  if (typeof raw === 'object') return Object.values(raw).every((part) => saysNothing(part)) ? undefined : 'message';
  const flag = anyFlag(String(raw).trim());
  // Text that spells false is true to the workflow's own code, so it is held to the rule for flags.
  if (flag === false && typeof raw === 'string') readFlag(raw, column);
  if (flag !== undefined) return flag ? 'flag' : undefined;
  return saysNothing(raw) ? undefined : 'message';
}

/** A failed call is sent somewhere too, so an output that is the route is an answer only when the record went out. */
function hasAnswer(setup: Setup, record: RunRecord): boolean {
  const { values } = withValues(setup, record);
  const wentOut = setup.classes.get(record.route) === 'auto';
  return setup.outputs.some(
    ({ index, isRoute }) => (wentOut || !isRoute) && values[index]!.some(({ applied }) => applied),
  );
}
