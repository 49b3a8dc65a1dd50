import type { Report } from '../../engine/schemas/report.ts';
import { addressesFrom, type InRun, RunFrame } from '../common/parts/run-frame.tsx';
import { Notice } from '../common/parts/sections.tsx';
import { Messages, When } from '../common/parts/text.tsx';
import type { Html } from '../common/render.ts';
import { ReportBody } from './body.tsx';

interface ReportProps {
  at: InRun;
  report: Report;
  /** The reader has just uploaded this run again. */
  repeated: boolean;
}

export function ReportPage({ at, report, repeated }: ReportProps): Html {
  return (
    <RunFrame at={at} tab="Report">
      {repeated && (
        <Notice tone="info" title="This is not a new run">
          <p>
            The same records were already stored as this run, on <When at={at.run.created_at} />, so nothing was added.
            If the workflow really ran again and did the same, upload the file under a name of its own.
          </p>
        </Notice>
      )}
      <ReportBody report={report} addresses={addressesFrom(at)} />
      <Messages tone="plain" title="What was tidied when the run was read" of={at.run.notes} />
    </RunFrame>
  );
}
