import type { Calibration } from '../../../engine/schemas/report.ts';
import { describeRate } from '../../../engine/words.ts';
import { describeBucket } from '../../../views/report/calibration.ts';
import { confidence } from '../../../views/words/numbers.ts';
import type { Html } from '../render.ts';
import { axisOver, rateAxis, tickLabel } from './axis.ts';
import { across, DotInRange, Plot, up } from './plot.tsx';

export function CalibrationPlot({ buckets }: Pick<Calibration, 'buckets'>): Html {
  const x = axisOver(Math.min(0.5, ...buckets.map((bucket) => bucket.stated)), 1);
  const y = rateAxis(1);
  return (
    <Plot
      description="How often the workflow was right at each confidence that it stated"
      x={{ axis: x, title: 'Confidence stated', label: confidence }}
      y={{ axis: y, title: 'How often it was right', label: tickLabel }}
      legend={[
        ['dot', 'Share right'],
        ['span', '95% range'],
        ['guide', 'An honest confidence: under this line, the workflow was too sure'],
      ]}
    >
      <line class="guide" x1="0" y1={up(y, x.from)} x2="100%" y2="0" />
      {buckets.map((bucket) => (
        <DotInRange
          rate={bucket.accuracy}
          x={across(x, bucket.stated)}
          y={y}
          title={`${describeBucket(bucket)}: ${describeRate(bucket.accuracy)}`}
        />
      ))}
    </Plot>
  );
}
