import type { Child } from 'hono/jsx';
import type { Rate } from '../../../engine/schemas/figures.ts';
import type { Html } from '../render.ts';
import { type Axis, along, positionOn } from './axis.ts';

interface TitledAxis {
  axis: Axis;
  title: string;
  label: (tick: number) => string;
}

export type LegendEntry = readonly [mark: string, meaning: string];

interface PlotProps {
  /** A screen reader says this in place of the chart, whose figures are always in a table too. */
  description: string;
  x: TitledAxis;
  y: TitledAxis;
  legend: readonly LegendEntry[];
  children?: Child;
}

export function across(axis: Axis, value: number): string {
  return along(positionOn(axis, value));
}

export function up(axis: Axis, value: number): string {
  return along(1 - positionOn(axis, value));
}

export function Dot({ mark, x, y }: { mark: string; x: string; y: string }): Html {
  if (mark !== 'cross') return <circle class={mark} cx={x} cy={y} r={mark.includes('ring') ? 9 : 5} />;
  return (
    <svg x={x} y={y} aria-hidden="true">
      <path class="cross" d="M-5-5 5 5M-5 5 5-5" />
    </svg>
  );
}

interface RangeProps {
  rate: Pick<Rate, 'rate' | 'low' | 'high'>;
  x: string;
  y: Axis;
  title: string;
}

export function DotInRange({ rate, x, y, title }: RangeProps): Html {
  return (
    <g>
      <title>{title}</title>
      <line class="span" x1={x} x2={x} y1={up(y, rate.low!)} y2={up(y, rate.high!)} />
      <Dot mark="dot" x={x} y={up(y, rate.rate!)} />
    </g>
  );
}

export type PlotPoint = readonly [x: string, y: string];

/** SVG's own polyline takes no percentages, so each stretch is a line by itself. */
export function LineThrough({ mark, places }: { mark: string; places: readonly PlotPoint[] }): Html {
  const stretches = places.slice(1).map(([x2, y2], i) => ({ x1: places[i]![0], y1: places[i]![1], x2, y2 }));
  return (
    <>
      {stretches.map((ends) => (
        <line class={mark} {...ends} />
      ))}
    </>
  );
}

export function Plot({ description, x, y, legend, children }: PlotProps): Html {
  return (
    <figure class="plot">
      <div class="axis-title">{y.title}</div>
      <svg role="img" aria-label={description}>
        {y.axis.ticks.map((tick) => (
          <>
            <line class="grid" x1="0" x2="100%" y1={up(y.axis, tick)} y2={up(y.axis, tick)} />
            <text x="-10" y={up(y.axis, tick)} dy="4" text-anchor="end">
              {y.label(tick)}
            </text>
          </>
        ))}
        {x.axis.ticks.map((tick) => (
          <text x={across(x.axis, tick)} y="100%" dy="20" text-anchor="middle">
            {x.label(tick)}
          </text>
        ))}
        {children}
      </svg>
      <div class="axis-title x">{x.title}</div>
      <figcaption>
        {legend.map(([mark, meaning]) => (
          <span>
            <svg width="18" height="18" aria-hidden="true">
              {/dot|cross/.test(mark) ? (
                <Dot mark={mark} x="9" y="9" />
              ) : (
                <line class={mark} x1="3" x2="15" y1="9" y2="9" />
              )}
            </svg>
            {meaning}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
