import { OUTCOMES } from './codes.ts';
import { cutRows } from './cut-rows.ts';
import { decidingConfidence } from './gate.ts';
import { headlineOf } from './headline.ts';
import type { Judged } from './judgment.ts';
import { getOrAdd } from './maps.ts';
import { spreadsOf } from './rates.ts';
import type { Key } from './records.ts';
import { isOutage } from './report/usable.ts';
import type { Headline, Message } from './schemas/figures.ts';
import type { Variance } from './schemas/variance.ts';
import type { Setup } from './setup.ts';
import { listSome } from './words.ts';

/** Variance keeps only this much of a run, so that its records can be let go before the next is loaded. */
interface Trace {
  name: string;
  fingerprint: string;
  headline: Headline;
  /** Each record's route and outcome are kept as their places in the config's routes and in OUTCOMES. */
  routes: Uint32Array;
  outcomes: Uint8Array;
  /** NaN stands for a record that has no deciding confidence. */
  confidences: Float64Array;
}

type Figures = Omit<Variance, 'key' | 'config' | 'left_out'>;

export function traceRun(setup: Setup, name: string, fingerprint: string, judgments: readonly Judged[]): Trace {
  const routes = [...setup.classes.keys()];
  return {
    name,
    fingerprint,
    headline: headlineOf(setup, judgments),
    routes: Uint32Array.from(judgments, ({ record }) => routes.indexOf(record.route)),
    outcomes: Uint8Array.from(judgments, ({ outcome }) => OUTCOMES.indexOf(outcome)),
    confidences: Float64Array.from(judgments, (judged) => decidingConfidence(setup.thresholds, judged) ?? Number.NaN),
  };
}

/** Runs repeat the same records, so they are never added together. Each must cover the whole key. */
export function varianceOf(setup: Setup, key: Key, traces: readonly Trace[], from = 0): Figures {
  const routes = [...setup.classes];
  const history = (i: number): Variance['unstable'][number]['runs'] =>
    traces.map((trace) => {
      const [route, route_class] = routes[trace.routes[i]!]!;
      const confidence = Number.isNaN(trace.confidences[i]) ? null : trace.confidences[i]!;
      return { run: trace.name, route, route_class, outcome: OUTCOMES[trace.outcomes[i]!]!, confidence };
    });
  let everOut = 0;
  const sometimesSilent: number[] = [];
  const otherFlips: number[] = [];
  for (const i of key.keys()) {
    const runs = history(i);
    if (runs.some((run) => run.route_class === 'auto')) everOut++;
    if (runs.every((run) => run.route_class === runs[0]!.route_class && run.outcome === runs[0]!.outcome)) continue;
    (runs.some((run) => run.outcome === 'silent_error') ? sometimesSilent : otherFlips).push(i);
  }
  const unstable = [...sometimesSilent, ...otherFlips];
  return {
    runs: traces.map((trace) => trace.name),
    metrics: spreadsOf(traces.map((trace) => trace.headline)),
    worst: worstOf(traces),
    distinct_records_out: everOut,
    unstable_count: unstable.length,
    unstable: cutRows(unstable, from).map((i) => ({ id: key[i]!.id, runs: history(i) })),
    warnings: [...identicalRuns(traces), ...outages(traces)],
  };
}

export function outages(runs: readonly Pick<Trace, 'name' | 'headline'>[]): Message[] {
  return runs
    .filter((run) => isOutage(run.headline))
    .map(({ name }) => ({
      code: 'outage',
      message: `Run ${name} is an outage: it measured the model's availability, not the workflow.`,
    }));
}

function worstOf(traces: readonly Trace[]): Variance['worst'] {
  const width = ({ low, high }: Headline['silent_error_rate']): number => (high ?? 0) - (low ?? 0);
  return traces
    .map(({ name, headline }) => ({ run: name, silent_error_rate: headline.silent_error_rate }))
    .sort(
      ({ silent_error_rate: a }, { silent_error_rate: b }) => (b.rate ?? -1) - (a.rate ?? -1) || width(b) - width(a),
    )[0]!;
}

export function identicalRuns(traces: readonly Pick<Trace, 'name' | 'fingerprint'>[]): Message[] {
  const byContent = new Map<string, string[]>();
  for (const { name, fingerprint } of traces) getOrAdd(byContent, fingerprint, () => []).push(name);
  return [...byContent.values()]
    .filter((names) => names.length > 1)
    .map((names) => ({
      code: 'identical_runs',
      message: `Runs ${listSome(names)} have identical content. If one file was posted twice, or answers were cached, the spread is too small.`,
    }));
}
