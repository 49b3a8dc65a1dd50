import type { NewRuling } from '../../engine/schemas/rulings.ts';
import { Decision } from '../../engine/schemas/rulings.ts';
import { quote } from '../../engine/words.ts';
import { validate } from '../../intake/validate.ts';
import { Refusal } from '../../refusal.ts';
import { changesKey } from '../../routes/admission/weights.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { listKeyGaps } from '../../services/keys/key-gaps.ts';
import { listRulings, recordRulings } from '../../services/keys/rulings.ts';
import type { Choice } from '../../services/runs/selection.ts';
import { Name } from '../../services/schemas/common.ts';
import type { Ruling } from '../../services/schemas/keys.ts';
import { RulingBatch } from '../../services/schemas/keys.ts';
import { withDefaults } from '../common/fields.ts';
import { submit, view } from '../common/forms.ts';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import type { Filled } from '../common/parts/form.tsx';
import { withQuery, workflowPath } from '../common/paths.ts';
import { inWorkflow, WORKFLOW } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { listGradedRuns, versionAndRunOptions } from '../common/run-options.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { KeyGapsPage, type PastRuling } from './page.tsx';

const RULINGS_SHOWN = 50;

export function keyGapPages(site: Site): void {
  site.get(`${WORKFLOW}/key-gaps`, needs('read'), view(keyGaps));

  site.post(
    `${WORKFLOW}/key-gaps`,
    needs('edit', changesKey),
    submit(keyGaps, async (c, values) => {
      const context = contextOf(c);
      await recordRulings(context, rulingsIn(values));
      return c.redirect(withQuery(`${workflowPath(context.workflow.name)}/key-gaps`, { in: c.req.query('in') }), 303);
    }),
  );
}

async function keyGaps(c: RequestContext, sent: Filled): Promise<Html> {
  const context = contextOf(c);
  const [history, rulings] = await Promise.all([
    listGradedRuns(context),
    listRulings(context, { limit: RULINGS_SHOWN }),
  ]);
  const sources = versionAndRunOptions(
    history.filter((run) => run.flaw !== 'discarded'),
    context.workflow.baseline,
  );
  const source = c.req.query('in') ?? sources[0]?.[0];
  const form = withDefaults(sent, { in: source });
  const page = { at: inWorkflow(c), sources, rulings: rulings.data.filter(isOnGap) };
  try {
    const gaps = source
      ? await listKeyGaps(context, { ...choiceOf(source), ...pagingOf(c), config: 'current' })
      : undefined;
    return (
      <KeyGapsPage {...page} form={form} gaps={gaps?.data} leftOut={gaps?.left_out} pages={pageLinksOf(c, gaps)} />
    );
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    return <KeyGapsPage {...page} form={{ refusal, ...form }} pages={pageLinksOf(c)} />;
  }
}

function isOnGap(ruling: Ruling): ruling is Ruling & PastRuling {
  return Decision.safeParse(ruling.ruling).success;
}

function choiceOf(source: string): Choice {
  const [kind, text] = source.split('/');
  const name = validate(Name, text, 'choice of runs');
  return kind === 'version' ? { version: name } : { runs: [name] };
}

function rulingsIn(form: URLSearchParams): NewRuling[] {
  const values = new Map(form);
  requireNotesRuledOn(values);
  const rulings = [...values].flatMap(([name, ruling]) => {
    const subject = /^ruling:(.*)/.exec(name)?.[1];
    if (!subject || !ruling) return [];
    return { ...Object.fromEntries(new URLSearchParams(subject)), ruling, note: values.get(`note:${subject}`) || null };
  });
  if (rulings.length === 0) throw new Refusal(422, 'bad_setting', 'Choose a ruling for at least one value.');
  return validate(RulingBatch, { rulings }, 'batch of rulings').rulings;
}

/** A note is kept with its ruling, so one with none would be lost. */
function requireNotesRuledOn(values: Map<string, string>): void {
  for (const [name, note] of values)
    if (name.startsWith('note:') && note.trim() && !values.has(name.replace('note:', 'ruling:')))
      throw new Refusal(422, 'bad_setting', `The note ${quote(note)} has no ruling. Choose one, such as Not sure.`);
}
