import { plural } from '../../engine/words.ts';
import { validate } from '../../intake/validate.ts';
import { changesKey, holdsRuns, type Weigh } from '../../routes/admission/weights.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { recordRulings } from '../../services/keys/rulings.ts';
import { RulingBatch } from '../../services/schemas/keys.ts';
import { redirectWith } from '../common/feedback.ts';
import { submit, view } from '../common/forms.ts';
import { withQuery, workflowPath } from '../common/paths.ts';
import { WORKFLOW_PAGE } from '../common/place.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { rulingsChosen } from './choices.ts';
import { gapsIn } from './list.ts';
import { keyGapsPage } from './page.tsx';

const judgesAndRules: Weigh = async (c, bytes) => Math.max(await changesKey(c, bytes), await holdsRuns(c, bytes));

export function keyGapPages(site: Site): void {
  site.get(`${WORKFLOW_PAGE}/key-gaps`, needs('read'), view(keyGapsPage));
  site.post(`${WORKFLOW_PAGE}/key-gaps`, needs('edit', judgesAndRules), submit(keyGapsPage, turnOrRecord));
}

async function turnOrRecord(c: RequestContext, values: URLSearchParams): Promise<Response> {
  if (values.has('turn_to')) return show(c, await keyGapsPage(c, { values }));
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
