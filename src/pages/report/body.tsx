import type { Report } from '../../engine/schemas/report.ts';
import { reportDocument } from '../../views/report.ts';
import { CalibrationPlot } from '../common/charts/calibration.tsx';
import { Blocks } from '../common/parts/blocks.tsx';
import type { Addresses } from '../common/parts/inline.tsx';
import type { Html } from '../common/render.ts';

export function ReportBody({ report, addresses }: { report: Report; addresses: Addresses }): Html {
  const charts = { calibration: <CalibrationPlot buckets={report.calibration.buckets} /> };
  return <Blocks of={reportDocument(report).blocks} addresses={addresses} charts={charts} />;
}
