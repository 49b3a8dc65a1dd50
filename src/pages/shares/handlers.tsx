import * as z from 'zod';
import { admit } from '../../routes/admission/admit.ts';
import { weightOfShared } from '../../routes/admission/weights.ts';
import type { RequestContext } from '../../routes/env.ts';
import { originOf } from '../../routes/parameters.ts';
import { findShare, listShares, openShare, revokeShare, shareReport } from '../../services/reporting/shares.ts';
import { Label } from '../../services/schemas/common.ts';
import type { FoundShare } from '../../store/shares.ts';
import { redirectWith } from '../common/feedback.ts';
import { parseFields, queryOf } from '../common/fields.ts';
import { submit, view } from '../common/forms.ts';
import { firstRowOf, pageLinksOf, pagingOf } from '../common/paging.ts';
import type { SentForm } from '../common/parts/form.tsx';
import { pathIn } from '../common/parts/run-frame.tsx';
import { RUN_PAGE, runInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { SharedList } from './all-errors.tsx';
import { SharesPage } from './page.tsx';
import { SharedPage } from './shared-page.tsx';

const Labelled = z.object({ label: Label.optional() });

export function sharePages(site: Site): void {
  site.get('/shared/:secret', (c) => {
    const secret = c.req.param('secret');
    let share: FoundShare;
    const identify = async (): Promise<string> => {
      share = await findShare(c.var.db, secret);
      return share.workflow.teamId;
    };
    // A link costs as much as a report, so it counts against the share of the team that made it.
    return admit(c, { secret, identify, holds: () => weightOfShared(share.run) }, async () => {
      const shared = await openShare(c.var.db, share);
      return show(
        c,
        <SharedPage shared={shared} path={c.req.path} from={firstRowOf(c)} {...parseFields(SharedList, queryOf(c))} />,
      );
    });
  });

  site.get(`${RUN_PAGE}/shares`, needs('read'), view(shares));

  site.post(
    `${RUN_PAGE}/shares`,
    needs('edit'),
    submit(shares, async (c, values) => {
      const { context, run, regrade, at } = await runInView(c);
      const { url } = await shareReport(context, run, { ...regrade, ...parseFields(Labelled, values) }, originOf(c));
      return redirectWith(c, pathIn(at, '/shares'), {
        title: 'Made a link',
        secrets: [{ label: 'Share link', text: url }],
      });
    }),
  );

  site.post(`${RUN_PAGE}/shares/:id/revoke`, needs('edit'), async (c) => {
    const { context, run, at } = await runInView(c);
    await revokeShare(context, run, c.req.param('id'));
    return c.redirect(pathIn(at, '/shares'), 303);
  });
}

async function shares(c: RequestContext, form: SentForm): Promise<Html> {
  const { context, run, at } = await runInView(c);
  const page = await listShares(context, run, pagingOf(c));
  return <SharesPage at={at} shares={page.data} pages={pageLinksOf(c, page)} form={form} />;
}
