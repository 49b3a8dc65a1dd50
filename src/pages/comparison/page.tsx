import type { Comparison } from '../../engine/schemas/comparison.ts';
import { comparisonDocument } from '../../views/comparison.ts';
import { Blocks } from '../common/parts/blocks.tsx';
import { RefusalNotice, Select, type SentForm, Submit } from '../common/parts/form.tsx';
import { Empty } from '../common/parts/sections.tsx';
import { WorkflowFrame, type WorkflowInView } from '../common/parts/workflow-frame.tsx';
import { addressesIn, gradedOn } from '../common/paths.ts';
import type { Html } from '../common/render.ts';
import { type ListedRun, versionAndRunOptions } from '../common/run-options.ts';

interface ComparisonProps {
  at: WorkflowInView;
  runs: ListedRun[];
  form: SentForm;
  comparison?: Comparison;
}

export function ComparisonPage({ at, runs, form, comparison }: ComparisonProps): Html {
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
            label="Key and config"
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
