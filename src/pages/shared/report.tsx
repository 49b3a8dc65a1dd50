import { summarizeRun } from '../../engine/report/result.ts';
import { admit } from '../../routes/admission/admit.ts';
import { weightOfShared } from '../../routes/admission/weights.ts';
import { findShare, openShare, type Shared } from '../../services/reporting/shares.ts';
import type { FoundShare } from '../../store/shares.ts';
import type { FindingKind } from '../../views/report/findings.ts';
import { parseFields, queryOf } from '../common/fields.ts';
import { firstRowOf } from '../common/paging.ts';
import { PageFrame } from '../common/parts/layout.tsx';
import { ReportBody } from '../common/parts/results.tsx';
import { Heading, Notice } from '../common/parts/sections.tsx';
import { readableTime } from '../common/parts/text.tsx';
import type { Html } from '../common/render.ts';
import { show } from '../common/respond.tsx';
import type { Site } from '../site.ts';
import { ErrorList, SharedList, sharedAddress, withMoreErrors } from './all-errors.tsx';

export interface SharedProps {
  shared: Shared;
  path: string;
  /** With a list, the page shows those errors in place of the report. */
  list?: FindingKind;
  from?: number;
}

export function SharedPage({ shared, path, list, from = 0 }: SharedProps): Html {
  const { workflow, report, sharedAt, recorded, isDiscarded } = shared;
  const title = `${workflow}: run ${report.run}`;
  const lead = `This run of an AI workflow was graded against a frozen answer key. The report was shared on ${readableTime(sharedAt.toISOString())}.`;
  return (
    <PageFrame title={title} isShared>
      <Heading title={title} lead={lead} />
      {isDiscarded && (
        <Notice tone="warn" title="This run has been discarded.">
          <p>Its team no longer counts it, so do not rely on these figures.</p>
        </Notice>
      )}
      {recorded && (
        <Notice
          tone="warn"
          title="This run was regraded, on another answer key or other settings than it was posted with."
        >
          <p>This is what was recorded for it. {summarizeRun(report.run, recorded)}</p>
        </Notice>
      )}
      {list ? (
        <ErrorList shared={shared} path={path} list={list} from={from} />
      ) : (
        <ReportBody report={withMoreErrors(shared)} addresses={(target) => sharedAddress(path, target)} />
      )}
    </PageFrame>
  );
}

export function sharedReportPage(site: Site): void {
  site.get('/shared/:secret', (c) => {
    const secret = c.req.param('secret');
    let share: FoundShare;
    const identify = async (): Promise<string> => {
      share = await findShare(c.var.db, secret);
      return share.workflow.teamId;
    };
    // A link costs as much as a report, so it counts against the share of the team that made it.
    return admit(c, { secret, identify, holds: () => weightOfShared(share.run) }, async () => {
      const shared = await openShare(c.var.db, share);
      const { list } = parseFields(SharedList, queryOf(c));
      return show(c, <SharedPage shared={shared} path={c.req.path} list={list} from={firstRowOf(c)} />);
    });
  });
}
