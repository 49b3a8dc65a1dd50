import type { Calibration } from '../../../engine/schemas/report.ts';
import { describeRate } from '../../../engine/words.ts';
import { describeBucket } from '../../../views/report/calibration.ts';
import { confidence } from '../../../views/words/numbers.ts';
import type { Html } from '../render.ts';
import { axisOver, rateAxis, tickLabel } from './axis.ts';
import { across, Plot, up } from './plot.tsx';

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
      {buckets.map((bucket) => {
        const { low, high, rate } = bucket.accuracy;
        const at = across(x, bucket.stated);
        return (
          <g>
            <title>{`${describeBucket(bucket)}: ${describeRate(bucket.accuracy)}`}</title>
            <line class="span" x1={at} x2={at} y1={up(y, low!)} y2={up(y, high!)} />
            <circle class="dot" cx={at} cy={up(y, rate!)} r="5" />
          </g>
        );
      })}
    </Plot>
  );
}
