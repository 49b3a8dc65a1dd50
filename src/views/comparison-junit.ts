import { nameSide } from '../engine/comparison/names.ts';
import type { Comparison } from '../engine/schemas/comparison.ts';
import { listSome } from '../engine/words.ts';
import { LIMITS } from '../limits.ts';
import { renderComparison } from './comparison.ts';
import { movedRecords } from './comparison-records.ts';
import { type Case, writeJunit } from './document/junit.ts';

/** Only a reason to stop a release fails anything, as in a run's report. */
export function renderComparisonJunit(comparison: Comparison): string {
  const { before, after, summary, regressions, warnings, caveat } = comparison;
  const failures = regressions.map(
    ({ code, id, message }): Case => ({ name: id ? `${code}: ${id}` : code, status: 'failure', message }),
  );
  const passed: Case = { name: 'comparison', status: 'passed', message: summary, details: [caveat] };
  return writeJunit(`Unseen: ${nameSide(after)} against ${nameSide(before)}`, [
    {
      name: 'Comparison',
      cases: failures.length > 0 ? failures : [passed],
      output: renderComparison(comparison, 'text').split('\n'),
    },
    { name: 'Warnings', cases: warnings.map(({ code, message }) => ({ name: code, status: 'skipped', message })) },
    {
      name: 'Record by record',
      cases: movedRecords(comparison).map(({ label, ids }) => ({
        name: label,
        status: 'skipped',
        message: listSome(ids, LIMITS.reportRows),
      })),
    },
  ]);
}
