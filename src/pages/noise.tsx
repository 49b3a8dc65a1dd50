import type { RequestContext } from '../routes/env.ts';
import { contextOf } from '../routes/middleware/access.ts';
import { measureVariance } from '../services/reporting/variance.ts';
import { varianceDocument } from '../views/variance.ts';
import { view } from './common/forms.ts';
import { firstRowOf, rowLinksOf } from './common/paging.ts';
import { Blocks } from './common/parts/blocks.tsx';
import { Notice, Pager } from './common/parts/sections.tsx';
import { WorkflowFrame } from './common/parts/workflow-frame.tsx';
import { addressesIn, gradedOn, withQuery, workflowPath } from './common/paths.ts';
import { ON_CURRENT, versionAskedFor, WORKFLOW_PAGE, workflowInView } from './common/place.ts';
import type { Html } from './common/render.ts';
import { needs } from './common/session.ts';
import type { Site } from './site.ts';

export function noisePages(site: Site): void {
  site.get(`${WORKFLOW_PAGE}/noise`, needs('read'), view(noisePage));
}

async function noisePage(c: RequestContext): Promise<Html> {
  const at = workflowInView(c);
  const version = versionAskedFor(c);
  const from = firstRowOf(c);
  const regrade = c.req.query('on') === 'current' ? ON_CURRENT : {};
  const variance = await measureVariance(contextOf(c), { version, ...regrade }, from);
  // The warning about an old key tells a program what to ask for. The page has a link for that instead.
  const warnings = variance.warnings.filter(({ code }) => code !== 'on_old_key');
  const { title, blocks } = varianceDocument({ ...variance, warnings }, from);
  const onCurrentKey = withQuery(`${workflowPath(at.workflow)}/noise`, { version, on: 'current' });
  const to = from + variance.unstable.length;
  return (
    <WorkflowFrame at={at} tab="History">
      <h2>{`${title} of version ${version}`}</h2>
      {warnings.length < variance.warnings.length && (
        <Notice tone="warn" title="These figures are on an old key">
          <p>
            The key has changed since these runs. <a href={onCurrentKey}>See them graded on the current key</a>. If it
            has other records, run the version again.
          </p>
        </Notice>
      )}
      <Blocks of={blocks} addresses={addressesIn(at.workflow, { on: gradedOn(variance) })} />
      <Pager {...rowLinksOf(c, to < variance.unstable_count && to)} />
    </WorkflowFrame>
  );
}
