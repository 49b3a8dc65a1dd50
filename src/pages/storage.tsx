import { describeBytes } from '../limits.ts';
import type { RequestContext } from '../routes/env.ts';
import { storageOf } from '../services/storage.ts';
import { view } from './common/forms.ts';
import { PageFrame } from './common/parts/layout.tsx';
import { Card, Heading, Notice } from './common/parts/sections.tsx';
import { Table } from './common/parts/table.tsx';
import { workflowPath } from './common/paths.ts';
import type { Html } from './common/render.ts';
import { viewerOf } from './common/respond.tsx';
import { needs } from './common/session.ts';
import type { Site } from './site.ts';

export function storagePages(site: Site): void {
  site.get('/storage', needs('read'), view(storagePage));
}

async function storagePage(c: RequestContext): Promise<Html> {
  const { used_bytes: used, limit_bytes: limit, workflows } = await storageOf(c.var.db, c.var.access.caller);
  const against = limit === null ? ', and has no limit' : `, of the ${describeBytes(limit)} that it is allowed`;
  return (
    <PageFrame title="Storage" viewer={viewerOf(c)}>
      <Heading title="Storage" lead={`Your team stores ${describeBytes(used)}${against}.`} />
      {limit !== null && used >= limit && (
        <Notice tone="bad" title="Storage is full">
          <p>New keys, runs, records and configs are refused. Everything that is stored can still be read.</p>
        </Notice>
      )}
      <Card
        title="By workflow"
        lead="To free space, an admin can delete a run on its Manage tab, or a whole workflow in its Settings. There you can also keep the inputs of live records for fewer days. Only whoever runs this server can change the limit."
      >
        <Table
          rows={workflows}
          columns={[
            ['Workflow', ({ name }) => <a href={workflowPath(name)}>{name}</a>],
            ['Stored', ({ bytes }) => describeBytes(bytes), 'right'],
          ]}
        />
      </Card>
    </PageFrame>
  );
}
