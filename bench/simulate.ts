// Checks that the statistics keep their promises, and prints the tables of docs/statistics.md.
import { percent } from '../src/engine/words.ts';
import { tangoCoverage, wilsonCoverage } from './simulations/coverage.ts';
import { searchRuns } from './simulations/suggestions.ts';
import { CLASSIFIERS, searchThresholds } from './simulations/thresholds.ts';
import { CHANGED, IDENTICAL, verdictShares } from './simulations/verdicts.ts';
import { printTable } from './table.ts';

const SIZES = [20, 60, 200, 1000];
const BY_SIZE = SIZES.map((size) => `${size} records`);
const TRIALS = { coverage: 20_000, verdicts: 2_000, power: 1_000, thresholds: 2_000, searches: 500 };

printTable(
  `Wilson's range holds the true rate (${TRIALS.coverage} trials each)`,
  ['True rate', ...BY_SIZE],
  [0.01, 0.05, 0.1, 0.3].map((rate) => [
    percent(rate),
    ...SIZES.map((size) => percent(wilsonCoverage(size, rate, TRIALS.coverage))),
  ]),
);

printTable(
  `Tango's range holds the true change (${TRIALS.coverage} trials each)`,
  ['Broken, fixed', ...BY_SIZE],
  [
    { breaks: 0.02, fixes: 0.02 },
    { breaks: 0.1, fixes: 0.1 },
    { breaks: 0.02, fixes: 0.1 },
    { breaks: 0, fixes: 0.15 },
  ].map(({ breaks, fixes }) => [
    `${percent(breaks)}, ${percent(fixes)}`,
    ...SIZES.map((size) => percent(tangoCoverage(size, breaks, fixes, TRIALS.coverage))),
  ]),
);

const RUNS = [
  [1, 1],
  [3, 3],
  [1, 5],
] as const;
const BY_RUNS = RUNS.map(([before, after]) => `${before} against ${after}`);

printTable(
  `Identical code is called better or worse (${TRIALS.verdicts} trials each)`,
  ['What varies', 'Records', ...BY_RUNS],
  Object.entries(IDENTICAL).flatMap(([what, version]) =>
    SIZES.slice(1).map((records) => [
      what,
      records,
      ...RUNS.map((runs) => {
        const { better, worse } = verdictShares({ records, before: version, after: version, runs }, TRIALS.verdicts);
        return percent(better + worse);
      }),
    ]),
  ),
);

printTable(
  `A real change gets the right verdict (${TRIALS.power} trials each)`,
  ['The change', 'Records', ...BY_RUNS],
  Object.entries(CHANGED).flatMap(([what, { verdict, ...versions }]) =>
    SIZES.slice(1).map((records) => [
      what,
      records,
      ...RUNS.map((runs) => percent(verdictShares({ records, ...versions, runs }, TRIALS.power)[verdict])),
    ]),
  ),
);

printTable(
  `The search for a threshold that is safe at 2% (${TRIALS.thresholds} trials each)`,
  ['Classifier', 'Records', 'Over the target', 'Found one', 'Automated'],
  Object.entries(CLASSIFIERS).flatMap(([what, classifier]) =>
    [300, 1000, 3000].map((records) => [
      what,
      records,
      ...Object.values(searchThresholds(classifier, records, TRIALS.thresholds)).map(percent),
    ]),
  ),
);

printTable(
  `Suggestions (${TRIALS.searches} trials each)`,
  [
    'Risk with the flag, without',
    'Records out',
    'Gain claimed',
    'Flag named',
    'As run',
    'Headline',
    'Cross-validated',
    'Fresh run',
  ],
  [
    { planted: 0.1, otherwise: 0.1 },
    { planted: 0.3, otherwise: 0.3 },
    { planted: 0.4, otherwise: 0.03 },
    { planted: 0.8, otherwise: 0.03 },
  ].flatMap((risks) =>
    SIZES.slice(1).map((size) => [
      Object.values(risks).map(percent).join(', '),
      size,
      ...Object.values(searchRuns(size, risks, TRIALS.searches)).map(percent),
    ]),
  ),
);
