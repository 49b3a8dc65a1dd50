import { Card } from '../../common/parts/sections.tsx';
import { Table } from '../../common/parts/table.tsx';
import type { Html } from '../../common/render.ts';
import { hasNamedRoutes } from '../../config-form/config.ts';
import { CellsFold } from '../../config-form/files.tsx';
import { OutputsCard } from '../../config-form/outputs.tsx';
import { IdCard, OtherColumnsCard } from '../../config-form/records.tsx';
import { DecisionCard, GatesCard, RoutesCard, StrictnessCard } from '../../config-form/routes.tsx';
import { formOf, type Progress, type SeenColumn } from '../progress.ts';
import { StepFrame, type StepProps } from './frame.tsx';

export interface QuestionsProps extends StepProps {
  progress: Progress;
}

export function DecisionStep({ progress, ...frame }: QuestionsProps): Html {
  const { key, run } = progress.columns;
  return (
    <StepFrame {...frame} step="decision">
      <DecisionCard form={formOf(progress)} />
      <div class="columns">
        <Preview title={key ? 'In the run' : 'In the file'} columns={run} />
        {key && <Preview title="In the key" columns={key} />}
      </div>
    </StepFrame>
  );
}

export function ColumnsStep({ progress, ...frame }: QuestionsProps): Html {
  const form = formOf(progress);
  return (
    <StepFrame {...frame} step="columns">
      <p>These are guesses from your files. Check each one.</p>
      <IdCard form={form} />
      <OutputsCard form={form} />
      <OtherColumnsCard form={form} />
      <Card>
        <CellsFold form={form} />
      </Card>
    </StepFrame>
  );
}

export function RoutesStep({ progress, ...frame }: QuestionsProps): Html {
  const form = formOf(progress);
  return (
    <StepFrame {...frame} step="routes" nextLabel="See the dry run">
      {hasNamedRoutes(form.answers) && <RoutesCard form={form} />}
      <GatesCard form={form} />
      <StrictnessCard form={form} />
    </StepFrame>
  );
}

function Preview({ title, columns }: { title: string; columns: SeenColumn[] }): Html {
  return (
    <Card title={title}>
      <Table
        rows={columns}
        columns={[
          ['Column', ({ name }) => name],
          ['For example', ({ examples }) => examples.map((example) => <small>{example}</small>)],
        ]}
      />
    </Card>
  );
}
