import { type Judged, judgeAgain } from '../judgment.ts';
import type { Stated } from '../records.ts';
import type { Setup } from '../setup.ts';

/** Judges a record as if the workflow had used another floor. One whose values would stay the same comes back as it is. */
export function atFloor(setup: Setup, judged: Judged, floor: number): Judged {
  const { floor: configured = 0, floorOutputs } = setup.thresholds;
  // A value set aside at or above the config's floor was set aside for another reason, and stays so.
  const applies = ({ applied, confidence }: Stated): boolean =>
    confidence === null ? applied : confidence >= floor && (applied || confidence < configured);
  const changes = (stated: Stated): boolean => applies(stated) !== stated.applied;
  const changed = floorOutputs.filter(({ index }) => judged.values[index]!.some(changes));
  if (changed.length === 0) return judged;
  const values = [...judged.values];
  for (const { index } of changed)
    values[index] = values[index]!.map((stated) =>
      changes(stated) ? { ...stated, applied: !stated.applied } : stated,
    );
  return judgeAgain(setup, judged, { values });
}
