import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { setupFrom } from '../../services/materials.ts';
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
  site.get(`${WORKFLOW}/connect`, needs('read'), (c) => show(c, connect(c)));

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

function connect(c: RequestContext): Html {
  const { idFields, routeField, outputs } = setupFrom(contextOf(c).workflow.configBody);
  const read = outputs.flatMap(({ field, rejectedField, confidenceField, declineField }) =>
    [field, rejectedField, confidenceField, declineField].filter((name) => name !== undefined),
  );
  const fields = [...new Set([...idFields.predictions, ...(routeField ? [routeField] : []), ...read])];
  const run = c.req.query('frozen');
  const frozen = run === undefined ? undefined : { run };
  return <ConnectPage at={inWorkflow(c)} origin={new URL(c.req.url).origin} fields={fields} frozen={frozen} />;
}
