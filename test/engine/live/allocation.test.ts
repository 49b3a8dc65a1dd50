import fc from 'fast-check';
import { expect, it } from 'vitest';
import { allocate } from '../../../src/engine/live/allocation.ts';

it.for([
  ['with no judge, the size is drawn', 3, [2000, 0, 0], [3, 0, 0]],
  ['a few records are all drawn', 50, [40, 0, 0], [40, 0, 0]],
  ["suspects are drawn at twice the others' rate", 60, [1000, 250, 0], [40, 20, 0]],
  ['a small stratum gives five', 50, [10_000, 20, 0], [45, 5, 0]],
  ['or all that it has', 50, [10_000, 2, 0], [48, 2, 0]],
  ['whichever it is', 50, [7, 10_000, 0], [5, 45, 0]],
  ['five from each, even past the size', 4, [100, 100, 0], [5, 5, 0]],
  ['what the suspects cannot fill goes to the rest', 90, [80, 20, 0], [70, 20, 0]],
  ['held records get their share', 100, [800, 0, 200], [80, 0, 20]],
  ['but leave the round enough to count', 20, [50, 0, 5000], [10, 0, 10]],
  ['with nothing out, they fill the round', 20, [0, 0, 5000], [0, 0, 20]],
] as const)('%s', ([, size, [plain, suspect, held], expected]) => {
  expect(Object.values(allocate(size, { plain, suspect, held }))).toEqual(expected);
});

it('draws the size, or all there is, and never more than a stratum has', () => {
  const count = fc.oneof(fc.nat(12), fc.nat(5000));
  const sizes = fc.record({ plain: count, suspect: count, held: count });
  const holds = fc.property(fc.integer({ min: 15, max: 500 }), sizes, (size, records) => {
    const counts = allocate(size, records);
    const all = records.plain + records.suspect + records.held;
    expect(counts.plain + counts.suspect + counts.held).toBe(Math.min(size, all));
    for (const stratum of ['plain', 'suspect', 'held'] as const) {
      expect(counts[stratum]).toBeLessThanOrEqual(records[stratum]);
      expect(counts[stratum]).toBeGreaterThanOrEqual(Math.min(5, records[stratum]));
    }
  });
  fc.assert(holds, { seed: 3, numRuns: 500 });
});
