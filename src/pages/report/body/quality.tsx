import type { Quality, Report } from '../../../engine/schemas/report.ts';
import { calibrationSection, qualitySection, qualityWordings } from '../../../views/report/quality.ts';
import { TERMS } from '../../../views/words/figures.ts';
import { points } from '../../../views/words/numbers.ts';
import { CalibrationPlot } from '../../common/charts/calibration.tsx';
import { Blocks } from '../../common/parts/blocks.tsx';
import { Card, Fold } from '../../common/parts/sections.tsx';
import { Table } from '../../common/parts/table.tsx';
import { Terms } from '../../common/parts/text.tsx';
import type { Html } from '../../common/render.ts';

const MOST_VALUES = 25;

export function QualityCard({ report }: { report: Report }): Html {
  return (
    <Card title="Output quality" lead="How well the values matched the key's, whether or not a person saw them.">
      <Blocks of={qualitySection(report)} />
      {Object.entries(report.outputs).map(([name, quality]) => (
        <WeakestValues name={name} quality={quality} />
      ))}
      <Fold title="What these figures mean">
        <Terms of={qualityWordings(report).filter((wording) => wording !== TERMS.average_gap)} />
      </Fold>
    </Card>
  );
}

function WeakestValues({ name, quality }: { name: string; quality: Quality }): Html | null {
  const weakest = Object.entries(quality.per_value)
    .filter(([, { fp, fn }]) => fp + fn > 0)
    .sort(([, a], [, b]) => b.fp + b.fn - a.fp - a.fn)
    .slice(0, MOST_VALUES);
  if (weakest.length === 0) return null;
  return (
    <Fold title={`The values of ${name} that went wrong most`}>
      <Table
        rows={weakest}
        columns={[
          ['Value', ([value]) => value],
          ['Right', ([, scores]) => scores.tp],
          ['Wrongly applied', ([, scores]) => scores.fp],
          ['Missed', ([, scores]) => scores.fn],
        ]}
      />
    </Fold>
  );
}

export function CalibrationCard({ report: { calibration } }: { report: Report }): Html | null {
  if (calibration.average_gap === null) return null;
  return (
    <Card
      title="Calibration"
      lead={`Can the confidence be trusted? A dot under the dashed line means that the workflow was surer than it should have been. On average it is ${points(calibration.average_gap)} points off.`}
    >
      <CalibrationPlot buckets={calibration.buckets} />
      <Fold title="The figures behind the plot">
        <Blocks of={calibrationSection(calibration)} />
      </Fold>
    </Card>
  );
}
