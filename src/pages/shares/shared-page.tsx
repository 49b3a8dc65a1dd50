import { summarize } from '../../engine/report/result.ts';
import type { Shared } from '../../services/reporting/shares.ts';
import type { FindingKind } from '../../views/report/findings.ts';
import { PageFrame } from '../common/parts/layout.tsx';
import { Heading } from '../common/parts/sections.tsx';
import { When } from '../common/parts/text.tsx';
import type { Html } from '../common/render.ts';
import { ReportBody } from '../report/body.tsx';
import { ErrorList, sharedAddress, withMoreErrors } from './all-errors.tsx';

interface SharedProps {
  shared: Shared;
  /** The link's own path. */
  path: string;
  /** With a list, the page shows those errors in place of the report. */
  list?: FindingKind;
  from?: number;
}

export function SharedPage({ shared, path, list, from = 0 }: SharedProps): Html {
  const { workflow, report, sharedAt, recorded, isDiscarded } = shared;
  const title = `${workflow}: run ${report.run}`;
  return (
    <PageFrame title={title} isShared>
      <Heading
        title={title}
        lead={
          <>
            This run of an AI workflow was graded against a frozen answer key. The report was shared on{' '}
            <When at={sharedAt.toISOString()} />.
          </>
        }
      />
      {isDiscarded && (
        <div class="notice warn" role="status">
          <strong>This run has been discarded.</strong>
          <p>Its team no longer counts it, so do not rely on these figures.</p>
        </div>
      )}
      {recorded && (
        <div class="notice warn" role="status">
          <strong>This run was regraded, on another answer key or other settings than it was posted with.</strong>
          <p>This is what was recorded for it. {summarize(report.run, recorded)}</p>
        </div>
      )}
      {list ? (
        <ErrorList shared={shared} path={path} list={list} from={from} />
      ) : (
        <ReportBody report={withMoreErrors(shared)} addresses={(target) => sharedAddress(path, target)} />
      )}
    </PageFrame>
  );
}
