import { isOutage } from '../../engine/report/usable.ts';
import type { Headline } from '../../engine/schemas/figures.ts';
import { describeRate } from '../../engine/words.ts';
import { isChosenBy } from '../../services/runs/baseline.ts';
import type { Baseline } from '../../store/baselines.ts';
import { FIGURES } from '../../views/words/figures.ts';
import { type Axis, along, axisFor, tickLabel } from '../common/charts/axis.ts';
import { across, Dot, type LegendEntry, LineThrough, Plot, type PlotPoint, up } from '../common/charts/plot.tsx';
import type { RunSummary } from '../common/parts/run-status.tsx';
import type { Html } from '../common/render.ts';

interface Point extends RunSummary {
  headline: Headline;
  place: number;
}

type LabelProps = { text: string; share: number } & Record<string, string | number>;

/** Text cannot be measured on the server, so these are rough counts of the characters that fit across the plot. */
const ROOM = { wide: 110, narrow: 36 };

/** The runs come newest first, as in every list, and are drawn oldest first. */
export function HistoryPlot({ runs, baseline }: { runs: readonly RunSummary[]; baseline: Baseline | null }): Html {
  const points = runs
    .filter((run) => run.headline)
    .toReversed()
    .map((run, place) => ({ ...run, place }) as Point);
  const x: Axis = { from: -0.5, to: points.length - 0.5, ticks: [] };
  const y = axisFor(points.map((point) => point.headline.silent_error_rate));
  const placeOf = ({ place, headline }: Point): PlotPoint => [
    across(x, place),
    up(y, headline.silent_error_rate.rate!),
  ];
  const comparable = stretches(points, (point) => point.key + point.config);
  return (
    <Plot
      description="The silent error rate of each run with its range, oldest first"
      x={{ axis: x, title: 'Runs by version, oldest first', label: String }}
      y={{ axis: y, title: FIGURES.silent_error_rate.label, label: tickLabel }}
      legend={legendOf(points, baseline, comparable.length > 1)}
    >
      {stretches(points, (point) => point.version).map((stretch, i) => (
        <Version stretch={stretch} x={x} shaded={i % 2 === 1} />
      ))}
      {comparable.slice(1).map((stretch, i) => (
        <Break before={comparable[i]![0]!} after={stretch[0]!} x={x} share={stretch.length / points.length} />
      ))}
      {comparable.map((stretch) => (
        <LineThrough mark="trend" places={stretch.filter(isOnTrend).map(placeOf)} />
      ))}
      {points.map((point) => (
        <Mark point={point} x={x} y={y} isBaseline={isChosenBy(point, baseline)} />
      ))}
    </Plot>
  );
}

function Version({ stretch, x, shaded }: { stretch: Point[]; x: Axis; shaded: boolean }): Html {
  const { place, version } = stretch[0]!;
  const share = stretch.length / (x.to - x.from);
  return (
    <>
      {shaded && <rect class="band" x={across(x, place - 0.5)} width={along(share)} height="100%" />}
      <Label
        text={version ?? 'no version'}
        share={share}
        x={across(x, place + (stretch.length - 1) / 2)}
        y="100%"
        dy="20"
        text-anchor="middle"
      />
    </>
  );
}

function Break({ before, after, x, share }: { before: Point; after: Point; x: Axis; share: number }): Html {
  const changed = (['key', 'config'] as const).filter((part) => before[part] !== after[part]);
  const at = across(x, after.place - 0.5);
  return (
    <>
      <line class="guide" x1={at} x2={at} y1="-18" y2="100%" />
      <Label text={`new ${changed.join(', ')}`} share={share} x={at} dx="5" y="-7" />
    </>
  );
}

/** A label is cut to its share of the width. On a phone it is hidden if it would run into its neighbour. */
function Label({ text, share, ...place }: LabelProps): Html | null {
  const room = Math.floor(share * ROOM.wide);
  if (room < Math.min(text.length, 4)) return null;
  return (
    <text {...place} class={text.length > share * ROOM.narrow ? 'roomy' : undefined}>
      {text.length > room ? `${text.slice(0, room - 1)}…` : text}
    </text>
  );
}

function Mark({ point, x, y, isBaseline }: { point: Point; x: Axis; y: Axis; isBaseline: boolean }): Html | null {
  const rate = point.headline.silent_error_rate;
  if (rate.rate === null && !isOutage(point.headline)) return null;
  // An outage in which nothing went out has no rate, so it is marked above the scale.
  const [cx, cy] = [across(x, point.place), rate.rate === null ? '-10' : up(y, rate.rate)];
  return (
    <g>
      <title>{`${point.name}: ${describeRate(rate)}`}</title>
      {rate.rate !== null && (
        <line
          class={isOnTrend(point) ? 'span' : 'span faint'}
          x1={cx}
          x2={cx}
          y1={up(y, rate.low!)}
          y2={up(y, rate.high!)}
        />
      )}
      <Dot mark={markOf(point)} x={cx} y={cy} />
      {isBaseline && <Dot mark="dot ring" x={cx} y={cy} />}
    </g>
  );
}

function legendOf(points: Point[], baseline: Baseline | null, hasBreak: boolean): LegendEntry[] {
  const marks = new Set(points.map(markOf));
  const entries: (LegendEntry | false)[] = [
    ['dot', 'A run'],
    ['span', '95% range'],
    points.some((point) => isChosenBy(point, baseline)) && ['dot ring', 'Baseline'],
    marks.has('cross') && ['cross', 'Outage: too many model calls failed'],
    marks.has('dot hollow plain') && ['dot hollow plain', 'Discarded'],
    hasBreak && ['guide', 'The key or the settings changed, so the line breaks'],
  ];
  return entries.filter((entry) => entry !== false);
}

function markOf({ discarded, headline }: Point): string {
  if (discarded !== null) return 'dot hollow plain';
  return isOutage(headline) ? 'cross' : 'dot';
}

/** Outages and discarded runs say nothing of the workflow, so the line passes them by. */
function isOnTrend(point: Point): boolean {
  return markOf(point) === 'dot' && point.headline.silent_error_rate.rate !== null;
}

/** A version can come back after another, so only neighbours are grouped. */
function stretches<T>(items: readonly T[], kindOf: (item: T) => unknown): T[][] {
  const all: T[][] = [];
  items.forEach((item, i) => {
    if (i > 0 && kindOf(item) === kindOf(items[i - 1]!)) all.at(-1)!.push(item);
    else all.push([item]);
  });
  return all;
}
