import { errorPatterns } from '../../engine/live/patterns.ts';
import { parseLiveRecord } from '../../engine/live/record.ts';
import { isCounted } from '../../engine/live/rounds.ts';
import { buildStatement, type Period } from '../../engine/live/statement.ts';
import { routeMeanings } from '../../engine/live/strata.ts';
import { whyUnusable } from '../../engine/report/usable.ts';
import type { Statement } from '../../engine/schemas/live.ts';
import { Refusal } from '../../refusal.ts';
import { type Observation, observePeriod } from '../../store/live/observing.ts';
import { listRuns } from '../../store/runs.ts';
import type { WorkflowContext } from '../context.ts';
import { upToDate } from '../runs/up-to-date.ts';
import { type LiveContext, liveIn } from './context.ts';
import { placeByRoute } from './sorting.ts';

/** The latest test run may be an outage, which is no evidence, so a few are read. */
const TEST_RUNS_READ = 5;

export async function statementOf(context: WorkflowContext, period: Period): Promise<Statement> {
  if (period.from && period.to && period.from >= period.to)
    throw new Refusal(400, 'bad_parameter', 'The period must end after it begins. For one day, end it on the next.');
  const live = liveIn(context);
  const { setup } = live;
  const [{ traffic, noLongerOut, rounds, errors }, testRun] = await Promise.all([
    observe(live, period),
    latestTestRun(context, period),
  ]);
  const counted = new Set(rounds.filter(isCounted).map(({ number }) => number));
  const found = errors
    .filter(({ round }) => counted.has(round))
    .map(({ body, correction }) => ({ record: parseLiveRecord(setup, body), correction }));
  const observed = { traffic, noLongerOut, rounds, patterns: errorPatterns(setup, found), testRun };
  return buildStatement(period, observed, setup.config.live?.max_silent_error_rate);
}

/** If a route has been given a meaning since its records arrived, they are put in their place first. */
async function observe(live: LiveContext, period: Period): Promise<Observation> {
  const look = (): Promise<Observation> => observePeriod(live.db, live.workflowId, period, routeMeanings(live.setup));
  const seen = await look();
  if (!seen.hasMisplaced) return seen;
  await placeByRoute(live);
  return look();
}

async function latestTestRun({ db, workflow }: WorkflowContext, { version }: Period): Promise<Statement['test_run']> {
  const runs = workflow.key ? await listRuns(db, workflow.id, { version, status: 'graded' }, TEST_RUNS_READ) : [];
  for (const run of runs) {
    const { name, version, result } = await upToDate(db, run);
    if (result && !whyUnusable(result)) return { name, version, silent_error_rate: result.headline.silent_error_rate };
  }
  return null;
}
