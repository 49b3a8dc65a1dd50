import { plural } from '../../engine/words.ts';
import { validate } from '../../intake/validate.ts';
import { Refusal } from '../../refusal.ts';
import { changesKey, holdsRuns, type Weigh } from '../../routes/admission/weights.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { type FoundGaps, findKeyGaps, pageOfGaps } from '../../services/keys/key-gaps.ts';
import { recordRulings } from '../../services/keys/rulings.ts';
import { cursorAt, cursorNumber } from '../../services/paging.ts';
import { Name, Reference } from '../../services/schemas/common.ts';
import { RulingBatch } from '../../services/schemas/keys.ts';
import { redirectWith } from '../common/feedback.ts';
import { withDefaults } from '../common/fields.ts';
import { submit, view } from '../common/forms.ts';
import { PAGE_ROWS, pageLinksOf } from '../common/paging.ts';
import type { SentForm } from '../common/parts/form.tsx';
import { withQuery, workflowPath } from '../common/paths.ts';
import { WORKFLOW_PAGE, workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { show } from '../common/respond.tsx';
import { listGradedRuns, versionAndRunOptions } from '../common/run-options.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { rulingsChosen, valuesFor } from './choices.ts';
import { KeyGapsPage } from './page.tsx';

const judgesAndRules: Weigh = async (c, bytes) => Math.max(await changesKey(c, bytes), await holdsRuns(c, bytes));

export function keyGapPages(site: Site): void {
  site.get(`${WORKFLOW_PAGE}/key-gaps`, needs('read'), view(keyGaps));
  site.post(
    `${WORKFLOW_PAGE}/key-gaps`,
    needs('edit', judgesAndRules),
    submit(keyGaps, async (c, values) =>
      values.has('turn_to') ? show(c, await keyGaps(c, { values })) : record(c, values),
    ),
  );
}

async function keyGaps(c: RequestContext, sent: SentForm): Promise<Html> {
  const context = contextOf(c);
  const history = (await listGradedRuns(context)).filter((run) => run.flaw !== 'discarded');
  const sources = versionAndRunOptions(history, context.workflow.baseline);
  const source = sent.values.get('in') ?? c.req.query('in') ?? sources[0]?.[0];
  const page = { at: workflowInView(c), sources, form: withDefaults(sent, { in: source }) };
  if (!source) return <KeyGapsPage {...page} />;
  try {
    // The list stays on one key while it is worked through, unless someone's change has to be seen.
    const found = await gapsIn(c, source, sent.refusal?.status === 409 ? null : sent.values.get('based_on'));
    const cursor = sent.values.get('turn_to') ?? sent.values.get('cursor') ?? c.req.query('cursor');
    const asked = cursorNumber({ limit: PAGE_ROWS, cursor }) ?? 0;
    const first = asked < found.gaps.length ? asked : 0;
    const listed = await pageOfGaps(context, found, { limit: PAGE_ROWS, cursor: cursorAt(first) });
    const elsewhere = valuesFor(found.gaps.toSpliced(first, PAGE_ROWS), sent.values);
    return <KeyGapsPage {...page} list={{ ...listed, first, elsewhere, links: pageLinksOf(c, listed) }} />;
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    return <KeyGapsPage {...page} form={{ refusal, ...page.form }} />;
  }
}

async function record(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const context = contextOf(c);
  const source = values.get('in') ?? '';
  const { gaps, key } = await gapsIn(c, source, values.get('based_on'));
  const path = withQuery(`${workflowPath(context.workflow.name)}/key-gaps`, { in: source });
  const chosen = rulingsChosen(gaps, values);
  if (chosen.length === 0) return redirectWith(c, path, { title: 'Those rulings have already been recorded' });
  const { rulings } = validate(RulingBatch, { rulings: chosen }, 'batch of rulings');
  const { added, set, rejected, pending } = await recordRulings(context, rulings, key);
  const text = `${plural(added + set, 'change')} to the key, ${rejected} where the key was right, and ${pending} not sure.`;
  return redirectWith(c, path, { title: `${plural(rulings.length, 'ruling')} recorded`, text });
}

function gapsIn(c: RequestContext, source: string, basedOn: string | null): Promise<FoundGaps> {
  const [kind, text] = source.split('/');
  const name = validate(Name, text, 'choice of runs');
  const choice = kind === 'version' ? { version: name } : { runs: [name] };
  const key = validate(Reference, basedOn ?? 'current', 'key');
  return findKeyGaps(contextOf(c), { ...choice, key, config: 'current', unstated: true });
}
