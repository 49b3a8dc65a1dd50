import * as z from 'zod';
import type { Comparison } from '../../engine/schemas/comparison.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { compare } from '../../services/reporting/comparison.ts';
import { historyOf } from '../../services/runs/runs.ts';
import { RUNS_CONSIDERED } from '../../services/runs/selection.ts';
import { Name } from '../../services/schemas/common.ts';
import type { Run } from '../../services/schemas/runs.ts';
import { checked, queryOf } from '../common/fields.ts';
import { orRedraw } from '../common/forms.ts';
import type { Filled } from '../common/parts/form.tsx';
import { inWorkflow, ON_CURRENT, WORKFLOW } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { ComparisonPage } from './page.tsx';

const Pair = z.object({ before: Name.optional(), after: Name.optional() });
type Pair = z.infer<typeof Pair>;

export function comparisonPages(site: Site): void {
  site.get(`${WORKFLOW}/comparison`, needs('read'), async (c) => {
    const context = contextOf(c);
    const at = inWorkflow(c);
    const { data: recent } = await historyOf(context, { status: 'graded', limit: RUNS_CONSIDERED });
    const { before, after } = pairOf(checked(Pair, queryOf(c)), recent, at.baseline?.run ?? null);
    const runs = [...new Set([...recent.map((run) => run.name), at.baseline?.run, before, after])].filter(
      (run) => typeof run === 'string',
    );
    const on = c.req.query('on') ?? '';
    const values = new URLSearchParams(before && after ? { before, after, on } : {});
    const page = (form: Filled, comparison?: Comparison): Html => (
      <ComparisonPage at={at} runs={runs} form={form} comparison={comparison} />
    );
    if (!before || !after) return show(c, page({ values }));
    const request = { before, after, ...(on === 'current' && ON_CURRENT) };
    const compared = async (): Promise<Response> => show(c, page({ values }, await compare(context, request)));
    return orRedraw(c, (_, form) => page(form), values, compared);
  });
}

/** A discarded run is compared only when it is asked for. */
function pairOf(asked: Pair, newestFirst: Run[], baseline: string | null): Pair {
  const fair = newestFirst.filter((run) => run.discarded === null || run.name === asked.after);
  const after = asked.after ?? fair[0]?.name;
  return { before: asked.before ?? rivalOf(after, fair, baseline), after };
}

/** The baseline or, failing that, the last run of an earlier version, or the run before. */
function rivalOf(name: string | undefined, newestFirst: Run[], baseline: string | null): string | undefined {
  if (baseline !== null && baseline !== name) return baseline;
  const place = newestFirst.findIndex((run) => run.name === name);
  const earlier = newestFirst.slice(place + 1);
  const rival = earlier.find((run) => run.version !== newestFirst[place]?.version) ?? earlier[0];
  return (rival ?? newestFirst[place - 1])?.name;
}
