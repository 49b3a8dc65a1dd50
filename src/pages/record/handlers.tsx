import { validate } from '../../intake/validate.ts';
import { changesKey } from '../../routes/admission/weights.ts';
import type { RequestContext } from '../../routes/env.ts';
import { recordRulings } from '../../services/keys/rulings.ts';
import { openRecord } from '../../services/reporting/record.ts';
import { RulingBatch } from '../../services/schemas/keys.ts';
import { redirectWith } from '../common/feedback.ts';
import { submit, view } from '../common/forms.ts';
import type { SentForm } from '../common/parts/form.tsx';
import { addressesFrom } from '../common/parts/run-frame.tsx';
import { RUN_PAGE, runInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { needs } from '../common/session.ts';
import { filterOf } from '../records/filter.ts';
import type { Site } from '../site.ts';
import { currentAnswer, rulingsIn } from './answers.ts';
import { joinGrids } from './grid.tsx';
import { RecordPage } from './page.tsx';

export function recordPages(site: Site): void {
  site.get(`${RUN_PAGE}/records/:record`, needs('read'), view(record));

  site.post(
    `${RUN_PAGE}/records/:record`,
    needs('edit', changesKey),
    submit(record, async (c, values) => {
      joinGrids(values);
      const { context, run, at } = await runInView(c);
      const batch = { rulings: rulingsIn(values, idOf(c)), based_on: values.get('based_on') ?? '' };
      const { rulings, based_on } = validate(RulingBatch, batch, 'correction');
      await recordRulings(context, rulings, based_on ?? undefined);
      // The page stays on the key that it was on, so that the list being worked through keeps its order.
      const here = addressesFrom(at)({ run: run.name, filter: filterOf(c), record: idOf(c) });
      return redirectWith(c, here, { title: 'Your correction is saved' });
    }),
  );
}

async function record(c: RequestContext, form: SentForm): Promise<Html> {
  const { context, run, regrade, at } = await runInView(c);
  const filter = filterOf(c);
  const opened = await openRecord(context, run, idOf(c), { ...filter, ...regrade });
  return (
    <RecordPage at={at} filter={filter} opened={opened} current={await currentAnswer(context, idOf(c))} form={form} />
  );
}

/** `recordPath` puts an id in the query when a path cannot hold it. */
function idOf(c: RequestContext): string {
  return c.req.query('id') ?? c.req.param('record')!;
}
