import { FileField } from '../../common/parts/file-field.tsx';
import { type Filled, TextField } from '../../common/parts/form.tsx';
import { Card, Fold } from '../../common/parts/sections.tsx';
import type { Html } from '../../common/render.ts';
import { StepFrame, type StepProps } from './frame.tsx';

const ASKS_WHERE = new Set(['node_needed', 'unknown_node', 'several_sheets', 'unknown_sheet', 'several_lists']);
const WHERE = 'Where in the file the records are';

export function FilesStep({ viewer, form }: StepProps): Html {
  const asked = ASKS_WHERE.has(form.refusal?.code ?? '');
  return (
    <StepFrame viewer={viewer} form={form} step="files" hint={asked ? `Here, type it under “${WHERE}”.` : undefined}>
      <Card>
        <TextField
          form={form}
          name="name"
          label="Name of the workflow"
          hint="Letters, digits, spaces and . _ : -"
          required
        />
      </Card>
      <div class="columns">
        <Card
          title="What should happen"
          lead="One row for each test record: an id, and the right route or the right values."
        >
          <FileField form={form} name="key" label="Answer key" hint="CSV, Excel or JSON." />
          <Where form={form} side="key" asked={asked} />
        </Card>
        <Card title="What did happen" lead="The same ids, with where the workflow sent each and the values it gave.">
          <FileField
            form={form}
            name="run"
            label="Sample run"
            hint="CSV, Excel, JSON or an n8n export. Some of the records will do."
          />
          <Where form={form} side="run" asked={asked} />
        </Card>
      </div>
    </StepFrame>
  );
}

function Where({ form, side, asked }: { form: Filled; side: string; asked: boolean }): Html {
  const [sheet, node, list] = [`${side}.sheet`, `${side}.node`, `${side}.list`];
  return (
    <Fold title={WHERE} open={asked || [sheet, node, list].some((name) => form.values.get(name))}>
      <TextField form={form} name={sheet} label={`Sheet of the ${side}`} hint="For a workbook with several." />
      <TextField
        form={form}
        name={node}
        label={`n8n node of the ${side}`}
        hint="For a whole execution. Put | between several."
      />
      <TextField form={form} name={list} label={`List of the ${side}`} hint="For JSON that holds several." />
    </Fold>
  );
}
