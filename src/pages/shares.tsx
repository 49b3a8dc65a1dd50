import type { RequestContext } from '../routes/env.ts';
import { originOf } from '../routes/parameters.ts';
import { listShares, revokeShare, shareReport } from '../services/reporting/shares.ts';
import { redirectWith } from './common/feedback.ts';
import { submit, view } from './common/forms.ts';
import { pageLinksOf, pagingOf } from './common/paging.ts';
import type { SentForm } from './common/parts/form.tsx';
import { RefusalNotice } from './common/parts/refusal.tsx';
import { pathIn, RunFrame } from './common/parts/run-frame.tsx';
import { Pager } from './common/parts/sections.tsx';
import { LINK_REVOKED, linkMade, ShareLinksCard, shareLabelIn } from './common/parts/share-links.tsx';
import { RUN_PAGE, runInView } from './common/place.ts';
import type { Html } from './common/render.ts';
import { needs } from './common/session.ts';
import type { Site } from './site.ts';

export function sharePages(site: Site): void {
  site.get(`${RUN_PAGE}/shares`, needs('read'), view(sharesPage));
  site.post(`${RUN_PAGE}/shares`, needs('edit'), submit(sharesPage, makeLink));
  site.post(`${RUN_PAGE}/shares/:id/revoke`, needs('edit'), async (c) => {
    const { context, run, at } = await runInView(c);
    await revokeShare(context, run, c.req.param('id'));
    return redirectWith(c, pathIn(at, '/shares'), LINK_REVOKED);
  });
}

async function makeLink(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const { context, run, regrade, at } = await runInView(c);
  const { url } = await shareReport(context, run, { ...regrade, label: shareLabelIn(values) }, originOf(c));
  return redirectWith(c, pathIn(at, '/shares'), linkMade(url));
}

async function sharesPage(c: RequestContext, form: SentForm): Promise<Html> {
  const { context, run, at } = await runInView(c);
  const page = await listShares(context, run, pagingOf(c));
  return (
    <RunFrame at={at} tab="Share">
      <RefusalNotice form={form} />
      <ShareLinksCard
        viewer={at.viewer}
        title="Share this report"
        lead="Anyone with the link can read this report without signing in, and a later key or later settings do not change it. It shows what the Report tab shows, such as record ids and their values, and no inputs."
        form={form}
        shares={page.data}
        pathTo={(rest) => pathIn(at, `/shares${rest}`)}
      >
        <Pager {...pageLinksOf(c, page)} />
      </ShareLinksCard>
    </RunFrame>
  );
}
