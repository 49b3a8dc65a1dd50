import * as z from 'zod';
import { contextOf } from '../../routes/middleware/access.ts';
import { measureVariance } from '../../services/reporting/variance.ts';
import { Name } from '../../services/schemas/common.ts';
import { parseFields, queryOf } from '../common/fields.ts';
import { firstRowOf } from '../common/paging.ts';
import { ON_CURRENT, WORKFLOW_PAGE, workflowInView } from '../common/place.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { NoisePage } from './page.tsx';

const OneVersion = z.object({ version: Name });

export function noisePages(site: Site): void {
  site.get(`${WORKFLOW_PAGE}/noise`, needs('read'), async (c) => {
    const context = contextOf(c);
    const { version } = parseFields(OneVersion, queryOf(c));
    const regraded = c.req.query('on') === 'current';
    const from = firstRowOf(c);
    const variance = await measureVariance(context, { version, ...(regraded && ON_CURRENT) }, from);
    return show(
      c,
      <NoisePage at={workflowInView(c)} version={version} variance={variance} regraded={regraded} from={from} />,
    );
  });
}
