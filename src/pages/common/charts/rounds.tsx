import { describeEstimate } from '../../../engine/live/words.ts';
import type { Statement } from '../../../engine/schemas/live.ts';
import type { Html } from '../render.ts';
import { axisFor, tickLabel } from './axis.ts';
import { across, DotInRange, type LegendEntry, Plot, up } from './plot.tsx';

const MOST_TICKS = 8;

export function RoundsPlot({ rounds, limit }: Pick<Statement, 'rounds' | 'limit'>): Html {
  const counted = rounds.flatMap(({ number, silent_error_rate: estimate }) => (estimate ? { number, estimate } : []));
  const numbers = counted.map(({ number }) => number);
  const every = Math.ceil(numbers.length / MOST_TICKS);
  const x = { from: numbers[0]! - 0.5, to: numbers.at(-1)! + 0.5, ticks: numbers.filter((_, i) => i % every === 0) };
  const most = limit?.max_silent_error_rate;
  const y = axisFor([...counted.map(({ estimate }) => estimate), { high: most ?? null }]);
  const legend: LegendEntry[] = [
    ['dot', 'Silent error rate'],
    ['span', '95% range'],
  ];
  return (
    <Plot
      description="The silent error rate of each counted round, with its range"
      x={{ axis: x, title: 'Round', label: String }}
      y={{ axis: y, title: 'Silent error rate', label: tickLabel }}
      legend={most === undefined ? legend : [...legend, ['guide', 'The limit']]}
    >
      {most !== undefined && <line class="guide" x1="0" x2="100%" y1={up(y, most)} y2={up(y, most)} />}
      {counted.map(({ number, estimate }) => (
        <DotInRange
          rate={estimate}
          x={across(x, number)}
          y={y}
          title={`Round ${number}: ${describeEstimate(estimate)}`}
        />
      ))}
    </Plot>
  );
}
