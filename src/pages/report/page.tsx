import type { Report } from '../../engine/schemas/report.ts';
import { LIMITS } from '../../limits.ts';
import { addressesFrom, RunFrame, type RunInView } from '../common/parts/run-frame.tsx';
import { Notice } from '../common/parts/sections.tsx';
import { Messages } from '../common/parts/text.tsx';
import type { Html } from '../common/render.ts';
import { ReportBody } from './body.tsx';
import { laterRowsPath } from './later-rows.tsx';

export function ReportPage({ at, report }: { at: RunInView; report: Report }): Html {
  const warnings = report.warnings.filter(({ code }) => code !== 'list_cut');
  return (
    <RunFrame at={at} tab="Report">
      {warnings.length < report.warnings.length && (
        <Notice tone="info" title={`Some lists below stop at ${LIMITS.reportRows} rows`}>
          <p>
            The totals count every record. <a href={laterRowsPath(at, LIMITS.reportRows)}>See the rows that follow</a>
          </p>
        </Notice>
      )}
      <ReportBody report={{ ...report, warnings }} addresses={addressesFrom(at)} />
      <Messages tone="plain" title="What was tidied when the run was read" of={at.run.notes} />
    </RunFrame>
  );
}
