import type { RequestContext } from '../../routes/env.ts';
import { openRecord } from '../../services/reporting/record.ts';
import { view } from '../common/forms.ts';
import { openRun, RUN } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { needs } from '../common/session.ts';
import { filterOf } from '../records/filter.ts';
import type { Site } from '../site.ts';
import { RecordPage } from './page.tsx';

export function recordPages(site: Site): void {
  site.get(`${RUN}/records/:record`, needs('read'), view(record));
}

async function record(c: RequestContext): Promise<Html> {
  const { context, run, regrade, at } = await openRun(c);
  const filter = filterOf(c);
  const opened = await openRecord(context, run, idOf(c), { ...filter, ...regrade });
  return <RecordPage at={at} filter={filter} opened={opened} />;
}

/** `recordPath` puts an id in the query when a path cannot hold it. */
function idOf(c: RequestContext): string {
  return c.req.query('id') ?? c.req.param('record')!;
}
