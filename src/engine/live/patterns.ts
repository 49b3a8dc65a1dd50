import { LIMITS } from '../../limits.ts';
import { increment } from '../maps.ts';
import { typeOf } from '../outputs/types.ts';
import { compareText, describeSlot, type RunRecord } from '../records.ts';
import type { ErrorPattern } from '../schemas/live.ts';
import type { Output, Setup } from '../setup.ts';
import { type Correction, compareWith, correctsAValue } from './correction.ts';
import { valuesGiven } from './record.ts';

type Trait = Omit<ErrorPattern, 'output' | 'records'>;

interface FoundError {
  record: RunRecord;
  correction: Correction;
}

/** Lists what the errors have in common, commonest first. Only labels are quoted, as a statement can be shared. */
export function errorPatterns(setup: Setup, errors: readonly FoundError[]): ErrorPattern[] {
  const counts = new Map<string, number>();
  for (const { record, correction } of errors) {
    const isCorrected = correctsAValue(setup, correction, record);
    for (const output of setup.outputs) {
      const traits = isCorrected ? mistakesIn(output, { record, correction }) : labelsGiven(output, record);
      for (const trait of traits) increment(counts, JSON.stringify({ output: output.name, ...trait }));
    }
  }
  return [...counts]
    .sort(([a, aRecords], [b, bRecords]) => bRecords - aRecords || compareText(a, b))
    .slice(0, LIMITS.livePatterns.listed)
    .map(([trait, records]) => ({ ...JSON.parse(trait), records }));
}

function mistakesIn(output: Output, { record, correction }: FoundError): Trait[] {
  const match = compareWith(correction, output, record);
  const wrong = (match?.wrong ?? []).flatMap(({ value, applied }) => (applied && value !== '' ? value : []));
  const missing = (match?.missing ?? []).map(describeSlot);
  if (wrong.length + missing.length === 0) return [];
  if (!typeOf(output).holdsNames)
    return [{ kind: wrong.length > 0 ? 'wrong' : 'missing', value: null, should_be: null }];
  if (output.holds === 'one' && wrong.length > 0)
    return [{ kind: 'wrong', value: wrong[0]!, should_be: missing[0] ?? null }];
  return [
    ...wrong.map((value): Trait => ({ kind: 'wrong', value, should_be: null })),
    ...missing.map((value): Trait => ({ kind: 'missing', value: null, should_be: value })),
  ];
}

function labelsGiven(output: Output, record: RunRecord): Trait[] {
  if (!typeOf(output).holdsNames) return [];
  return valuesGiven(output, record).map((value) => ({ kind: 'uncorrected', value, should_be: null }));
}
