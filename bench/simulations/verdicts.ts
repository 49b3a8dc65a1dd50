import { compareSides } from '../../src/engine/comparison/comparison.ts';
import { addRun, type ComparedRuns, newSide } from '../../src/engine/comparison/side.ts';
import { compileSetup } from '../../src/engine/compile-setup.ts';
import { type Judged, judgeRun } from '../../src/engine/judgment.ts';
import { type Random, seeded } from './random.ts';
import { flag } from './workflow.ts';

const SETUP = compileSetup({
  outputs: { tags: { type: 'set' } },
  routing: { gold_field: 'gold', map: { SEND: 'auto', ASK: 'review', STOP: 'block' } },
  thresholds: { floor: 0.2 },
});

/** What a run can do with a record that should go out with the tag "right". */
const FATES = {
  clean: { route: 'SEND', tag: flag('right', 0.9, true) },
  error: { route: 'SEND', tag: flag('wrong', 0.9, true) },
  caught: { route: 'ASK', tag: flag('wrong', 0.9, true) },
  held: { route: 'ASK', tag: flag('right', 0.9, true) },
  dropped: { route: 'STOP', tag: flag('right', 0.9, true) },
  unsafe: { route: 'SEND', tag: flag('right', 0.1, true) },
};
type Fate = keyof typeof FATES;

/** One version of a workflow. `place` is where the record stands in the key, from 0 up to 1. */
export type Version = (place: number, random: Random) => Fate;

/** The first records of the key are wrong with some chance in each run, and everything goes out. */
function flakyValues(share: number, chance: number): Version {
  return (place, random) => (place < share && random() < chance ? 'error' : 'clean');
}

/** The same records are always wrong, and any record may go out or go to a person. */
function flakyRoutes(wrongShare: number, wrongOut: number, rightOut: number): Version {
  return (place, random) => {
    if (place < wrongShare) return random() < wrongOut ? 'error' : 'caught';
    return random() < rightOut ? 'clean' : 'held';
  };
}

/** A tenth of the records each make one kind of mistake in half of their runs. */
const everyMistake: Version = (place, random) => {
  const mistake = (['error', 'dropped', 'unsafe', 'held'] as const)[Math.floor(place * 10)];
  return mistake && random() < 0.5 ? mistake : 'clean';
};

export const IDENTICAL: Record<string, Version> = {
  'Values: a fifth are wrong half of the time': flakyValues(0.2, 0.5),
  'Values: any is wrong 3% of the time': flakyValues(1, 0.03),
  'Routes: any record goes out 70% of the time': flakyRoutes(0.1, 0.7, 0.7),
  'Routes: any record goes out 10% of the time': flakyRoutes(0.1, 0.1, 0.1),
  'Errors, omissions, safeguards and reviews': everyMistake,
};

export const CHANGED: Record<string, Pick<Trial, 'before' | 'after'> & { verdict: 'better' | 'worse' }> = {
  'Values: 10% to 5%, in a flaky fifth': {
    before: flakyValues(0.2, 0.5),
    after: flakyValues(0.2, 0.25),
    verdict: 'better',
  },
  'Values: 5% to 10%, in a flaky fifth': {
    before: flakyValues(0.2, 0.25),
    after: flakyValues(0.2, 0.5),
    verdict: 'worse',
  },
  'Routes: half as many wrong records go out': {
    before: flakyRoutes(0.2, 0.5, 0.9),
    after: flakyRoutes(0.2, 0.25, 0.9),
    verdict: 'better',
  },
  'Routes: fewer go out, at the same rate': {
    before: flakyRoutes(0.1, 0.9, 0.9),
    after: flakyRoutes(0.1, 0.6, 0.6),
    verdict: 'worse',
  },
};

export interface Trial {
  records: number;
  before: Version;
  after: Version;
  runs: readonly [before: number, after: number];
}

/** How often each verdict is given. Single runs have no known noise here, which could only withhold a verdict. */
export function verdictShares(
  { records, before, after, runs }: Trial,
  trials: number,
): Record<'better' | 'worse', number> {
  const random = seeded(3);
  const judged = judgeEveryFate(records);
  const sideOf = (version: Version, count: number): ComparedRuns => {
    const side = newSide({ key: 'key', config: 'config' });
    for (const name of 'abcdefghij'.slice(0, count)) {
      const judgments = judged.clean.map((_, i) => judged[version(i / records, random)][i]!);
      addRun(SETUP, side, { name, fingerprint: name, size: records }, judgments);
    }
    return side;
  };
  const verdicts = Array.from(
    { length: trials },
    () => compareSides(SETUP, sideOf(before, runs[0]), sideOf(after, runs[1])).verdict,
  );
  const shareOf = (wanted: string): number => verdicts.filter((verdict) => verdict === wanted).length / trials;
  return { better: shareOf('better'), worse: shareOf('worse') };
}

function judgeEveryFate(records: number): Record<Fate, Judged[]> {
  const ids = Array.from({ length: records }, (_, i) => String(i).padStart(6, '0'));
  const answer = { route: 'SEND', slots: [[['right']]], traps: [], groups: [], duplicateOf: null, inputs: [] };
  const key = ids.map((id) => ({ id, ...answer }));
  const judged = Object.entries(FATES).map(([fate, { route, tag }]) => {
    const run = ids.map((id) => ({ id, route, failed: false, values: [[tag]], fields: {} }));
    return [fate, judgeRun(SETUP, key, run)];
  });
  return Object.fromEntries(judged);
}
