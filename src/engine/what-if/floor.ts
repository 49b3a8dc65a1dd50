import { type Evidence, weigh } from '../evidence.ts';
import type { Stated } from '../records.ts';
import type { Setup } from '../setup.ts';

/** A record's evidence at another floor. `latest` is its evidence at the floor tried before, reused where it fits. */
export function compileFloor(setup: Setup, floor: number): (asRun: Evidence, latest: Evidence) => Evidence {
  const configured = setup.thresholds.floor ?? 0;
  const sets = setup.outputs.filter((output) => output.type === 'set').map((output) => output.index);
  // A value set aside at or above the config's floor was set aside for another reason, and stays so.
  const applies = ({ applied, confidence }: Stated): boolean =>
    confidence === null ? applied : confidence >= floor && (applied || confidence < configured);
  const atFloor = (stated: Stated): Stated => ({ ...stated, applied: applies(stated) });
  const fits = (asRun: Evidence, known: Evidence): boolean =>
    sets.every((set) => asRun.values[set]!.every((stated, i) => applies(stated) === known.values[set]![i]!.applied));
  return (asRun, latest) => {
    if (fits(asRun, latest)) return latest;
    if (fits(asRun, asRun)) return asRun;
    const values = asRun.values.map((stated, index) => (sets.includes(index) ? stated.map(atFloor) : stated));
    return weigh(setup, { ...asRun, values });
  };
}
