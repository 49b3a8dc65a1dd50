import type { Statement } from '../../../engine/schemas/live.ts';
import type { Report } from '../../../engine/schemas/report.ts';
import { statementDocument } from '../../../views/live/statement.ts';
import { reportDocument } from '../../../views/report.ts';
import { CalibrationPlot } from '../charts/calibration.tsx';
import { RoundsPlot } from '../charts/rounds.tsx';
import type { Html } from '../render.ts';
import { Blocks } from './blocks.tsx';
import type { Addresses } from './inline.tsx';

export function StatementBody({ statement, addresses }: { statement: Statement; addresses?: Addresses }): Html {
  const charts = { rounds: <RoundsPlot rounds={statement.rounds} limit={statement.limit} /> };
  return <Blocks of={statementDocument(statement).blocks} addresses={addresses} charts={charts} />;
}

export function ReportBody({ report, addresses }: { report: Report; addresses: Addresses }): Html {
  const charts = { calibration: <CalibrationPlot buckets={report.calibration.buckets} /> };
  return <Blocks of={reportDocument(report).blocks} addresses={addresses} charts={charts} />;
}
