import { validate } from '../../intake/validate.ts';
import type { RequestContext } from '../../routes/env.ts';
import { Id } from '../../routes/parameters.ts';
import { listShares, openShare, revokeShare, shareReport } from '../../services/reporting/shares.ts';
import { checked, queryOf } from '../common/fields.ts';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import { pathIn } from '../common/parts/run-frame.tsx';
import { openRun, RUN } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { SharedList } from './all-errors.tsx';
import { SharesPage } from './page.tsx';
import { SharedPage } from './shared-page.tsx';

export function sharePages(site: Site): void {
  site.get('/shared/:secret', async (c) => {
    const shared = await openShare(c.var.db, c.req.param('secret'));
    return show(c, <SharedPage shared={shared} path={c.req.path} {...checked(SharedList, queryOf(c))} />);
  });

  site.get(`${RUN}/shares`, needs('read'), async (c) => show(c, await shares(c)));

  site.post(`${RUN}/shares`, needs('edit'), async (c) => {
    const { context, run, regrade } = await openRun(c);
    const { url } = await shareReport(context, run, regrade, new URL(c.req.url).origin);
    return show(c, await shares(c, url), 201);
  });

  site.post(`${RUN}/shares/:id/revoke`, needs('edit'), async (c) => {
    const { context, run, at } = await openRun(c);
    await revokeShare(context, run, validate(Id, c.req.param('id'), 'id'));
    return c.redirect(pathIn(at, '/shares'), 303);
  });
}

async function shares(c: RequestContext, url?: string): Promise<Html> {
  const { context, run, at } = await openRun(c);
  const page = await listShares(context, run, pagingOf(c));
  return <SharesPage at={at} shares={page.data} pages={pageLinksOf(c, page)} url={url} />;
}
