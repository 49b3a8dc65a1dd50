import { validate } from '../intake/validate.ts';
import type { RequestContext } from '../routes/env.ts';
import { Id } from '../routes/parameters.ts';
import { listShares, openShare, revokeShare, shareReport } from '../services/reporting/shares.ts';
import type { Html } from '../views/html/render.ts';
import { pathIn } from '../views/html/run/frame.tsx';
import { SharedPage } from '../views/html/run/shared.tsx';
import { SharesPage } from '../views/html/run/shares.tsx';
import { pageLinksOf, pagingOf } from './paging.ts';
import { openRun, RUN } from './place.ts';
import { show } from './respond.tsx';
import { needs } from './session.ts';
import type { Site } from './site.ts';

export function sharePages(site: Site): void {
  site.get('/shared/:secret', async (c) =>
    show(c, <SharedPage {...(await openShare(c.var.db, c.req.param('secret')))} />),
  );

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
