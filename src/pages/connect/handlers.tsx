import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { originOf } from '../../routes/parameters.ts';
import { arrivalsIn, sampleOf } from '../../services/connecting.ts';
import { createToken } from '../../services/tokens.ts';
import { redirectWith } from '../common/outcome.ts';
import { workflowPath } from '../common/paths.ts';
import { inWorkflow, WORKFLOW } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { ConnectPage } from './page.tsx';

export function connectPages(site: Site): void {
  site.get(`${WORKFLOW}/connect`, needs('read'), async (c) => show(c, await connect(c)));

  site.post(`${WORKFLOW}/connect`, needs('admin'), async (c) => {
    const { db, caller, workflow } = contextOf(c);
    const { secret } = await createToken(db, caller.teamId, { name: workflow.name, scopes: ['ingest'] });
    return redirectWith(c, `${workflowPath(workflow.name)}/connect`, {
      title: 'Made an ingest token',
      secrets: [
        { label: 'Ingest token', text: secret },
        { label: 'Or as the value of a header named Authorization', text: `Bearer ${secret}` },
      ],
    });
  });
}

async function connect(c: RequestContext): Promise<Html> {
  const [sample, arrivals] = await Promise.all([sampleOf(contextOf(c)), arrivalsIn(contextOf(c))]);
  const run = c.req.query('frozen');
  const frozen = run === undefined ? undefined : { run };
  return <ConnectPage at={inWorkflow(c)} origin={originOf(c)} sample={sample} arrivals={arrivals} frozen={frozen} />;
}
