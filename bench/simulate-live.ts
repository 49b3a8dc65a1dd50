// Checks that the live statement and alerts keep their promises, and prints the tables of docs/live-statistics.md.
// Name `coverage`, `width`, `limit` or `traffic` to print only those tables.
import { TRAFFIC_ALERTS } from '../src/engine/live/alerts/traffic.ts';
import { thousands } from '../src/engine/live/words.ts';
import { sumOf } from '../src/engine/statistics/sum.ts';
import { HOURS_IN_WEEK } from '../src/engine/time.ts';
import { percent } from '../src/engine/words.ts';
import { detect, falseAlerts } from './simulations/live/alerts.ts';
import { liveCoverage, type Scene } from './simulations/live/coverage.ts';
import { checksPerAlert, checksToFind, LIMIT } from './simulations/live/limit.ts';
import type { Flow } from './simulations/live/traffic.ts';
import { printTable } from './table.ts';

const TRIALS = {
  scenes: 400,
  skipping: 100,
  doubtful: 4_000,
  rare: 10_000,
  weeks: 60_000,
  jumps: 1_000,
  quarters: 12,
  troubles: 100,
};
/** The worst of hundreds of short trials is mostly bad luck, so a scene that comes out under this is tried afresh, at length. */
const DOUBTFUL = 0.94;
const PROMISED = 0.91;

const FACTORS: { [Factor in keyof Scene]: Scene[Factor][] } = {
  rate: [0.01, 0.025, 0.05, 0.15],
  rounds: [1, 4, 13, 52],
  judge: ['none', 'good', 'useless', 'backwards'],
  traffic: ['even', 'uneven'],
  period: ['whole rounds', 'cuts rounds'],
  checker: ['careful', 'skips errors'],
};

const PLAIN = { rounds: 1, judge: 'none', traffic: 'even', period: 'whole rounds', checker: 'careful' } as const;
const FLOWS: Flow[] = [{ perDay: 50 }, { perDay: 500 }, { perDay: 500, nightly: true }, { perDay: 10_000 }];

const TABLES = { coverage, width, limit, traffic };
const named = process.argv.slice(2);
for (const [name, print] of Object.entries(TABLES)) if (named.length === 0 || named.includes(name)) print();

function coverage(): void {
  const scenes = Object.entries(FACTORS).reduce(
    (some, [factor, levels]) => some.flatMap((scene) => levels.map((level) => ({ ...scene, [factor]: level }))),
    [{} as Scene],
  );
  // Skipping makes the range so wide that it almost never misses, which fewer trials can show.
  const trialsOf = ({ checker }: Scene): number => (checker === 'careful' ? TRIALS.scenes : TRIALS.skipping);
  const results = scenes.map((scene, seed) => {
    const first = liveCoverage(scene, trialsOf(scene), seed);
    const settled = first.covered < DOUBTFUL ? liveCoverage(scene, TRIALS.doubtful, -1 - seed) : first;
    return { ...scene, covered: first.covered, settled };
  });
  const row = (name: string, some: typeof results): string[] => [
    name,
    percent(sumOf(some, ({ covered }) => covered) / some.length),
    percent(Math.min(...some.map(({ settled }) => settled.covered))),
  ];
  const byLevel = Object.entries(FACTORS).flatMap(([factor, levels]) =>
    levels.map((level) =>
      row(
        `${factor}: ${factor === 'rate' ? percent(Number(level)) : level}`,
        results.filter((result) => result[factor as keyof Scene] === level),
      ),
    ),
  );
  printTable(
    `The range holds the true rate (${scenes.length} scenes, ${TRIALS.scenes} trials each, or ${TRIALS.skipping} with skipping)`,
    ['Scenes', 'On average', 'At worst'],
    [row('All', results), ...byLevel],
  );
  printTable(
    `The scenes under ${percent(PROMISED)}`,
    ['Rate', 'Rounds', 'Judge', 'Traffic', 'Period', 'Held', 'True rate above the range'],
    results
      .filter(({ settled }) => settled.covered < PROMISED)
      .map(({ rate, rounds, judge, traffic, period, settled }) => [
        percent(rate),
        rounds,
        judge,
        traffic,
        period,
        percent(settled.covered),
        percent(settled.understated),
      ]),
  );
}

function width(): void {
  printTable(
    "Its width over that of Wilson's range, at a true rate of 2.5%",
    ['Judge', ...FACTORS.rounds.map((rounds) => `${50 * rounds} checks`)],
    FACTORS.judge.map((judge) => [
      judge,
      ...FACTORS.rounds.map((rounds) =>
        liveCoverage({ ...PLAIN, rate: 0.025, judge, rounds }, TRIALS.scenes).width.toFixed(2),
      ),
    ]),
  );
  const rare = [0.001, 0.002, 0.003, 0.005];
  printTable(
    `Very rare errors (${TRIALS.rare} trials each)`,
    ['Checks', ...rare.map(percent)],
    [1, 4].map((rounds) => [
      50 * rounds,
      ...rare.map((rate) => percent(liveCoverage({ ...PLAIN, rounds, rate }, TRIALS.rare).covered)),
    ]),
  );
}

function limit(): void {
  printTable(
    `over_limit, with a limit of ${percent(LIMIT)} and 50 checks a week`,
    ['True rate', 'Checks for each false alert', 'Checks until it is found'],
    [
      ...[0.025, 0.04, 0.05].map((rate) => [
        percent(rate),
        thousands(checksPerAlert(rate, rate < 0.03 ? TRIALS.weeks : TRIALS.weeks / 6)),
        '',
      ]),
      ...[0.075, 0.1, 0.2].map((rate) => [percent(rate), '', thousands(checksToFind(rate, TRIALS.jumps))]),
    ],
  );
}

function traffic(): void {
  const nameOf = ({ perDay, nightly }: Flow): string => `${thousands(perDay)}${nightly ? ', posted nightly' : ''}`;
  printTable(
    `False alerts in a quarter (${TRIALS.quarters} quarters each)`,
    ['Records a day', ...Object.keys(TRAFFIC_ALERTS), 'All'],
    FLOWS.map((flow) => {
      const rates = Object.values(falseAlerts(flow, TRIALS.quarters));
      return [nameOf(flow), ...[...rates, sumOf(rates, (rate) => rate)].map((rate) => rate.toFixed(2))];
    }),
  );
  const troubles = [
    ['Straight-through falls from 80% to 60%', 'straight_through_shifted', { straightThrough: 0.6 }],
    ['Failed calls rise from 1% to 15%', 'failed_calls_shifted', { failed: 0.15 }],
    ['An unknown route takes 10%', 'unknown_route_common', { unknown: 0.1 }],
    ['A new value takes 20%', 'new_value_common', { newValue: 0.2 }],
    ['Records stop', 'records_stopped', { stopped: true }],
  ] as const;
  printTable(
    `Trouble is found (${TRIALS.troubles} trials each)`,
    ['Trouble', 'Records a day', 'Median hours', 'Within a day', 'Times opened in its first week'],
    troubles.flatMap(([name, code, trouble]) =>
      FLOWS.filter(({ nightly }) => !nightly).map((flow) => {
        const { hours, openings } = detect(flow, code, trouble, TRIALS.troubles, HOURS_IN_WEEK);
        const inDay = hours.filter((taken) => taken <= 24).length / hours.length;
        return [name, nameOf(flow), hours[hours.length / 2]!, percent(inDay), openings.toFixed(2)];
      }),
    ),
  );
}
