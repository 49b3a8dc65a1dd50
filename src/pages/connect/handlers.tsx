import * as z from 'zod';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { originOf } from '../../routes/parameters.ts';
import { arrivalsIn, sampleOf } from '../../services/connecting.ts';
import { Label } from '../../services/schemas/common.ts';
import { createToken } from '../../services/tokens.ts';
import { redirectWith } from '../common/feedback.ts';
import { parseFields } from '../common/fields.ts';
import { submit, view } from '../common/forms.ts';
import type { SentForm } from '../common/parts/form.tsx';
import { workflowPath } from '../common/paths.ts';
import { WORKFLOW_PAGE, workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { ConnectPage } from './page.tsx';

const Naming = z.object({ name: Label.optional() });

export function connectPages(site: Site): void {
  site.get(`${WORKFLOW_PAGE}/connect`, needs('read'), view(connect));

  site.post(
    `${WORKFLOW_PAGE}/connect`,
    needs('admin'),
    submit(connect, async (c, values) => {
      const { db, caller, workflow } = contextOf(c);
      const { name = workflow.name } = parseFields(Naming, values);
      const { secret } = await createToken(db, caller.teamId, { name, scopes: ['ingest'] });
      return redirectWith(c, `${workflowPath(workflow.name)}/connect`, {
        title: `Made an ingest token for ${name}`,
        secrets: [
          { label: 'Ingest token', text: secret },
          { label: 'Or as the value of a header named Authorization', text: `Bearer ${secret}` },
        ],
      });
    }),
  );
}

async function connect(c: RequestContext, form: SentForm): Promise<Html> {
  const [sample, arrivals] = await Promise.all([sampleOf(contextOf(c)), arrivalsIn(contextOf(c))]);
  const run = c.req.query('frozen');
  const frozen = run === undefined ? undefined : { run };
  return (
    <ConnectPage
      at={workflowInView(c)}
      form={form}
      origin={originOf(c)}
      sample={sample}
      arrivals={arrivals}
      frozen={frozen}
    />
  );
}
