import { openShare } from '../services/shares.ts';
import { SharedPage } from '../views/html/shared.tsx';
import { show } from './respond.tsx';
import type { Site } from './site.ts';

export function sharePages(site: Site): void {
  site.get('/shared/:secret', async (c) =>
    show(c, <SharedPage {...(await openShare(c.var.db, c.req.param('secret')))} />),
  );
}
