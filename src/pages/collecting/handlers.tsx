import type { RequestContext } from '../../routes/env.ts';
import { collectRecords } from '../../services/runs/collect.ts';
import { listMissing, missingIds } from '../../services/runs/missing.ts';
import { downloadIds } from '../common/download.ts';
import { submitFiles } from '../common/files.ts';
import { pageLinksOf } from '../common/paging.ts';
import type { SentForm } from '../common/parts/form.tsx';
import { pathIn } from '../common/parts/run-frame.tsx';
import { RUN_PAGE, runInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { CollectingPage } from './page.tsx';

const IDS_AT_ONCE = 200;

export function collectingPages(site: Site): void {
  site.post(
    RUN_PAGE,
    needs('ingest'),
    submitFiles(collecting, async (c, { values, upload }) => {
      const { context, run, at } = await runInView(c);
      // Read first, so that a form sent with no file is not kept among the sender's refusals.
      const file = upload('run');
      const to = { name: run.name, version: undefined, run, onlyKeyed: values.has('only_keyed') };
      await collectRecords(context, to, async () => file);
      return c.redirect(pathIn(at, ''), 303);
    }),
  );

  site.get(`${RUN_PAGE}/missing.csv`, needs('read'), async (c) => {
    const { context, run } = await runInView(c);
    return downloadIds(c, `${run.name}-missing.csv`, await missingIds(context, run));
  });
}

/** What a run's own address shows until its last record arrives. */
export async function collecting(c: RequestContext, form: SentForm): Promise<Html> {
  const { context, run, at } = await runInView(c);
  const page = await listMissing(context, run, { limit: IDS_AT_ONCE, cursor: c.req.query('cursor') });
  return <CollectingPage at={at} form={form} missing={page.data.map(({ id }) => id)} pages={pageLinksOf(c, page)} />;
}
