import type { Comparison } from '../../engine/schemas/comparison.ts';
import { validate } from '../../intake/validate.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { compare } from '../../services/reporting/comparison.ts';
import { Name } from '../../services/schemas/common.ts';
import type { RunOrVersion } from '../../store/baselines.ts';
import { comparisonDocument } from '../../views/comparison.ts';
import { queryOf } from '../common/fields.ts';
import { orRedraw } from '../common/forms.ts';
import { Blocks } from '../common/parts/blocks.tsx';
import { Select, type SentForm, Submit } from '../common/parts/form.tsx';
import { RefusalNotice } from '../common/parts/refusal.tsx';
import { Empty } from '../common/parts/sections.tsx';
import { WorkflowFrame, type WorkflowInView } from '../common/parts/workflow-frame.tsx';
import { addressesIn, gradedOn } from '../common/paths.ts';
import { ON_CURRENT, WORKFLOW_PAGE, workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { show } from '../common/respond.tsx';
import { type ListedRun, listGradedRuns, versionAndRunOptions } from '../common/run-options.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { completeSides } from './sides.ts';

export function comparisonPages(site: Site): void {
  site.get(`${WORKFLOW_PAGE}/comparison`, needs('read'), showComparison);
}

async function showComparison(c: RequestContext): Promise<Response> {
  const [context, at, query] = [contextOf(c), workflowInView(c), queryOf(c)];
  const runs = await listGradedRuns(context);
  const asked = { before: sideIn(query, 'before'), after: sideIn(query, 'after') };
  const { before, after } = completeSides(asked, runs, at.baseline);
  const on = query.get('on') ?? '';
  const values = new URLSearchParams({ before: optionFor(before), after: optionFor(after), on });
  const page = (_: RequestContext, form: SentForm, comparison?: Comparison): Html => (
    <ComparisonPage at={at} runs={runs} form={form} comparison={comparison} />
  );
  if (!before || !after) return show(c, page(c, { values }));
  const sides = { before: before.run, before_version: before.version, after: after.run, after_version: after.version };
  const request = { ...sides, ...(on === 'current' && ON_CURRENT) };
  return orRedraw(c, page, values, async () => show(c, page(c, { values }, await compare(context, request))));
}

/** The form sends `version/NAME` or `run/NAME`. A link may name its sides as the API does. */
function sideIn(query: URLSearchParams, side: 'before' | 'after'): RunOrVersion | undefined {
  const version = query.get(`${side}_version`);
  const option = version ? `version/${version}` : query.get(side)?.trim();
  if (!option) return undefined;
  const name = validate(Name, option.replace(/^(run|version)\//, ''), 'choice of runs');
  return option.startsWith('version/') ? { version: name } : { run: name };
}

function optionFor(side: RunOrVersion | undefined): string {
  if (!side) return '';
  return side.run === undefined ? `version/${side.version}` : `run/${side.run}`;
}

interface ComparisonProps {
  at: WorkflowInView;
  runs: ListedRun[];
  form: SentForm;
  comparison?: Comparison;
}

function ComparisonPage({ at, runs, form, comparison }: ComparisonProps): Html {
  const options = versionAndRunOptions(runs, at.baseline);
  return (
    <WorkflowFrame at={at} tab="Compare">
      {runs.length < 2 ? (
        <Empty title="It takes two graded runs">
          Change the workflow and run it again. This page then says whether the change helped.
        </Empty>
      ) : (
        <form class="inline">
          <Select form={form} name="before" label="Before" options={options} />
          <Select form={form} name="after" label="After" options={options} />
          <Select
            form={form}
            name="on"
            label="Key and settings"
            options={[['current', 'Current']]}
            none="The newest run's"
          />
          <Submit>Compare</Submit>
        </form>
      )}
      <RefusalNotice form={form} />
      {comparison && (
        <Blocks
          of={comparisonDocument(comparison).blocks}
          addresses={addressesIn(at.workflow, {
            on: gradedOn({ key: comparison.after.key, config: comparison.config }),
          })}
        />
      )}
    </WorkflowFrame>
  );
}
