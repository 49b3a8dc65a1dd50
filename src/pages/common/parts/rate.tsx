import type { Rate } from '../../../engine/schemas/figures.ts';
import { describeRange, percent } from '../../../engine/words.ts';
import { along, axisFor, rateAxis, tickLabel } from '../charts/axis.ts';
import type { Html } from '../render.ts';

type RateInRange = Pick<Rate, 'rate' | 'low' | 'high'>;

export function scaleFor(rates: readonly RateInRange[]): number {
  return axisFor(rates).to;
}

/** A rate never appears without its count, its base and its range. */
export function RateFigure({ rate, scale = 1 }: { rate: Rate; scale?: number }): Html {
  if (rate.rate === null) return <span class="muted">nothing to measure</span>;
  return (
    <span class="rate">
      <b>{percent(rate.rate)}</b>
      <svg class="range" height="14" aria-hidden="true">
        <RangeMarks rate={rate} scale={scale} />
      </svg>
      <small>
        {rate.count} of {rate.of}, <span>range {describeRange(rate)}</span>
      </small>
    </span>
  );
}

export function RangeRuler({ rate, scale = scaleFor([rate]) }: { rate: RateInRange; scale?: number }): Html {
  return (
    <svg class="range ruler" height="48" role="img" aria-label={`The range is ${describeRange(rate)}`}>
      <RangeMarks rate={rate} scale={scale} y={12} />
      {rateAxis(scale).ticks.map((tick) => (
        <text x={along(tick / scale)} y="42" text-anchor={tick === 0 ? 'start' : tick === scale ? 'end' : 'middle'}>
          {tickLabel(tick)}
        </text>
      ))}
    </svg>
  );
}

function RangeMarks({ rate, scale, y = 7 }: { rate: RateInRange; scale: number; y?: number }): Html {
  const x = (share: number | null): string => along(share! / scale);
  return (
    <>
      <line class="track" x1="0" x2="100%" y1={y} y2={y} />
      <line class="span" x1={x(rate.low)} x2={x(rate.high)} y1={y} y2={y} />
      <circle class="dot" cx={x(rate.rate)} cy={y} r={y * 0.65} />
    </>
  );
}
