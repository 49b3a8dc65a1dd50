import * as z from 'zod';
import { scopeOf } from '../routes/middleware/access.ts';
import { historyOf } from '../services/runs/runs.ts';
import { Name } from '../services/schemas/common.ts';
import type { Run } from '../services/schemas/runs.ts';
import { compare } from '../services/several-runs/comparison.ts';
import { RUNS_CONSIDERED } from '../services/several-runs/selection.ts';
import { ComparisonPage } from '../views/html/workflow/comparison.tsx';
import { checked, queryOf } from './fields.ts';
import { orAgain } from './forms.ts';
import { inWorkflow, WORKFLOW } from './place.ts';
import { show } from './respond.tsx';
import { needs } from './session.ts';
import type { Site } from './site.ts';

const Pair = z.object({ before: Name.optional(), after: Name.optional() });

export function comparisonPages(site: Site): void {
  site.get(`${WORKFLOW}/comparison`, needs('read'), async (c) => {
    const [scope, at] = [scopeOf(c), inWorkflow(c)];
    const { data: recent } = await historyOf(scope, { status: 'graded', limit: RUNS_CONSIDERED });
    const asked = checked(Pair, queryOf(c));
    const after = asked.after ?? recent[0]?.name;
    const before = asked.before ?? rivalOf(after, recent, at.baseline);
    const runs = [...new Set([...recent.map((run) => run.name), at.baseline, before, after])].filter(
      (run) => typeof run === 'string',
    );
    const values = new URLSearchParams(before && after ? { before, after } : {});
    return orAgain(
      c,
      (_, form) => <ComparisonPage at={at} runs={runs} form={form} />,
      values,
      async () => {
        const comparison = before && after ? await compare(scope, { before, after }) : undefined;
        return show(c, <ComparisonPage at={at} runs={runs} form={{ values }} comparison={comparison} />);
      },
    );
  });
}

/** The baseline or, failing that, the last run of an earlier version, or the run before. */
function rivalOf(name: string | undefined, newestFirst: Run[], baseline: string | null): string | undefined {
  if (baseline !== null && baseline !== name) return baseline;
  const place = newestFirst.findIndex((run) => run.name === name);
  const earlier = newestFirst.slice(place + 1);
  const rival = earlier.find((run) => run.version !== newestFirst[place]?.version) ?? earlier[0];
  return (rival ?? newestFirst[place - 1])?.name;
}
