import { type KeyRecord, NONE, valuesIn } from '../../engine/records.ts';
import type { Setup } from '../../engine/setup.ts';
import { LIMITS } from '../../limits.ts';
import { optionalReader, type Source } from '../cells/column.ts';
import { countTowardLimit } from '../cells/lists.ts';
import { nestsDeeperThan } from '../fields.ts';
import { answerReader, goldRouteReader, readDuplicateOf } from './answers.ts';
import { readLabels } from './groups.ts';
import type { Entry } from './ids.ts';
import { digestsReader } from './inputs.ts';
import { nestedTooDeep } from './sheet.ts';

/** Whatever could not be read is left empty, and is among the source's problems. */
export function keyRecordReader(source: Source, setup: Setup): (entry: Entry) => KeyRecord {
  const routeIn = goldRouteReader(source, setup);
  const answers = setup.outputs.map((output) => answerReader(source, output));
  const trapsIn = optionalReader(source, setup.config.trap_field, readLabels);
  const groups = setup.keyGroups.map(({ field }) => optionalReader(source, field, readLabels));
  const originalIn = optionalReader(source, setup.config.duplicate_of_field, readDuplicateOf);
  const digestsIn = digestsReader(source, setup);
  return (entry) => {
    const isTooDeep = nestsDeeperThan(entry.row, LIMITS.nesting);
    if (isTooDeep) source.problems.add({ ...nestedTooDeep('the record'), record: entry.id, row: entry.line });
    const record = {
      id: entry.id,
      route: routeIn(entry) ?? null,
      slots: answers.map((read) => read(entry) ?? NONE),
      traps: trapsIn(entry) ?? NONE,
      groups: groups.map((read) => read(entry) ?? NONE),
      duplicateOf: originalIn(entry) ?? null,
      inputs: isTooDeep ? NONE : digestsIn(entry),
    };
    countTowardLimit(source, valuesHeldBy(record));
    return record;
  };
}

function valuesHeldBy({ slots, traps, groups }: KeyRecord): number {
  const answers = slots.reduce((sum, expected) => sum + valuesIn(expected).length, 0);
  return groups.reduce((sum, labels) => sum + labels.length, answers + traps.length);
}
