import type { Comparison } from '../schemas/comparison.ts';
import type { Message } from '../schemas/figures.ts';
import { identicalRuns } from '../variance.ts';
import { capitalized, plural, withoutRepeats } from '../words.ts';
import { type ConfigChanges, warnOfConfigChanges } from './config-changes.ts';
import { nameSide, namesOf } from './names.ts';
import { repeatsOf } from './noise.ts';
import type { ComparedRuns } from './side.ts';

export function comparisonWarnings(
  before: ComparedRuns,
  after: ComparedRuns,
  configChanges: ConfigChanges,
  coverage: Pick<Comparison, 'records' | 'failed_calls_left_out'>,
): Message[] {
  return withoutRepeats([
    ...[before, after].flatMap((side) => [...unusableRuns(side), ...identicalRuns(side.runs)]),
    ...warnOfConfigChanges(configChanges),
    ...differentRecords(before, after, coverage.records),
    ...failedCallsLeftOut(coverage.failed_calls_left_out),
    ...noNoise(before, after),
  ]);
}

function unusableRuns({ runs }: ComparedRuns): Message[] {
  return runs.flatMap(({ name, unusable }) =>
    unusable ? { ...unusable, message: `Run ${name}: ${unusable.message}` } : [],
  );
}

/** The list is empty when the side can be relied on. */
export function whyUnreliable(side: ComparedRuns): string[] {
  if (side.runs.length > 0) return unusableRuns(side).map(({ message }) => message);
  const subject = side.version === null ? 'One side' : capitalized(nameSide(namesOf(side)));
  const { name, reason } = side.leftOut.at(-1)!;
  return [`${subject} has no usable run. Run ${name} was left out (${reason.replace(/\.$/, '')}).`];
}

function sizeOf({ runs }: ComparedRuns): number {
  return Math.max(0, ...runs.map(({ size }) => size));
}

export function differentRecords(before: ComparedRuns, after: ComparedRuns, shared: number): Message[] {
  const was = sizeOf(before);
  const now = sizeOf(after);
  if (shared === 0 || (shared === was && shared === now)) return [];
  const message = `The runs cover different records (${was} and ${now}). The verdict and its figures are over the ${plural(shared, 'record')} that both have with the same input. To use them all, run both versions on the current key.`;
  return [{ code: 'different_records', message }];
}

function failedCallsLeftOut({ calls, records }: Comparison['failed_calls_left_out']): Message[] {
  if (calls === 0) return [];
  const lost =
    records === 0 ? '' : ` That leaves ${plural(records, 'record')} with no answer on one side, and so out of both.`;
  const message = `The comparison leaves out ${plural(calls, 'failed model call')}, as a failed call fixes nothing.${lost}`;
  return [{ code: 'failed_calls_left_out', message }];
}

function noNoise(before: ComparedRuns, after: ComparedRuns): Message[] {
  const isOneRunOnTwoKeys = namesOf(before).run === namesOf(after).run;
  if (isOneRunOnTwoKeys || [before, after].some((side) => side.runs.length !== 1 || repeatsOf(side).length > 1))
    return [];
  const message =
    'Each version was run only once, so it is not known how much it varies from run to run. Run each again.';
  return [{ code: 'no_noise', message }];
}
