import { groupLabellers } from '../engine/report/slices.ts';
import type { ListedRecord } from '../engine/schemas/record.ts';
import type { Judgment } from '../engine/schemas/report.ts';
import type { Setup } from '../engine/setup.ts';
import { writeCsv } from './csv.ts';
import { describeFault } from './words/records.ts';

const COLUMNS: Record<string, (judgment: Judgment) => string | null> = {
  id: (judgment) => judgment.id,
  route: (judgment) => judgment.route,
  route_class: (judgment) => judgment.route_class,
  expected_route: (judgment) => judgment.expected_route,
  expected_class: (judgment) => judgment.expected_class,
  outcome: (judgment) => judgment.outcome,
  severity: (judgment) => judgment.severity,
  types: (judgment) => judgment.types.join('; '),
  safeguards: (judgment) => judgment.safeguards.join('; '),
  failed_call: (judgment) => String(judgment.failed_call),
  traps: (judgment) => judgment.traps.join('; '),
  faults: ({ faults }) => faultsInOneCell(faults),
};

/**
 * Listing every fault would make the export of a badly wrong run many times the size of the run. The JSON has them all.
 */
const MOST_FAULTS = 20;

export function renderRecordsCsv(setup: Setup, records: Iterable<ListedRecord>): string {
  return writeCsv(rowsOf([...groupLabellers(setup).keys()], records));
}

function* rowsOf(groups: string[], records: Iterable<ListedRecord>): Iterable<string[]> {
  yield [...Object.keys(COLUMNS), ...groups.map((name) => `group:${name}`)];
  for (const record of records)
    yield [
      ...Object.values(COLUMNS).map((read) => read(record) ?? ''),
      ...groups.map((name) => record.groups[name]!.join('; ')),
    ];
}

function faultsInOneCell(faults: Judgment['faults']): string {
  const more = faults.length - MOST_FAULTS;
  return faults.slice(0, MOST_FAULTS).map(describeFault).join('; ') + (more > 0 ? `; and ${more} more` : '');
}
