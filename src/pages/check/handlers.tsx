import * as z from 'zod';
import { Verdict } from '../../engine/schemas/live.ts';
import type { RequestContext } from '../../routes/env.ts';
import { holdsLivePage, RoundNumber } from '../../routes/live/parameters.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { openToCheck } from '../../services/live/checking.ts';
import { recordChecks } from '../../services/live/checks.ts';
import { liveIn } from '../../services/live/context.ts';
import { nextToCheck } from '../../services/live/rounds.ts';
import { parseFields, queryOf } from '../common/fields.ts';
import { submit, view } from '../common/forms.ts';
import type { SentForm } from '../common/parts/form.tsx';
import { LIVE_PAGE, workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { checkIn } from './answer.ts';
import { checkerOf } from './checker.ts';
import { CheckPage, checkPath } from './page.tsx';

const Asked = z.object({ round: RoundNumber.optional(), said: Verdict.optional() });

export function checkPages(site: Site): void {
  site.get(`${LIVE_PAGE}/check`, needs('check', holdsLivePage), view(check));

  site.post(
    `${LIVE_PAGE}/check`,
    needs('check', holdsLivePage),
    submit(check, async (c, values) => {
      const context = contextOf(c);
      const { id = '', round } = c.req.query();
      const given = checkIn(values, id);
      await recordChecks(context, [given]);
      // The address names the check, so the link that changes it survives a reload.
      return c.redirect(checkPath(context.workflow.name, { round, last: id, said: given.verdict }), 303);
    }),
  );
}

/** The next free record or, with `?id=`, one whose check is being changed or was refused. */
async function check(c: RequestContext, form: SentForm): Promise<Html> {
  const context = contextOf(c);
  const live = liveIn(context);
  const { round, said } = parseFields(Asked, queryOf(c));
  const { id: askedFor, last } = c.req.query();
  const next = askedFor ? undefined : await nextToCheck(live, { round, checker: checkerOf(c) });
  const id = askedFor || next?.record?.id;
  return (
    <CheckPage
      at={workflowInView(c)}
      setup={live.setup}
      round={round?.toString()}
      next={next}
      opened={id ? await openToCheck(context, id) : undefined}
      last={last && said ? { id: last, verdict: said } : undefined}
      form={form}
    />
  );
}
