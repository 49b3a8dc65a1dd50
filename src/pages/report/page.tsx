import type { Report } from '../../engine/schemas/report.ts';
import { addressesFrom, type InRun, RunFrame } from '../common/parts/run-frame.tsx';
import { Messages } from '../common/parts/text.tsx';
import type { Html } from '../common/render.ts';
import { ReportBody } from './body.tsx';

export function ReportPage({ at, report }: { at: InRun; report: Report }): Html {
  return (
    <RunFrame at={at} tab="Report">
      <ReportBody report={report} addresses={addressesFrom(at)} />
      <Messages tone="plain" title="What was tidied when the run was read" of={at.run.notes} />
    </RunFrame>
  );
}
