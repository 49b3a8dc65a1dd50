import { FileField } from '../../common/parts/file-field.tsx';
import { Choices, type SentForm, TextField } from '../../common/parts/form.tsx';
import { Card } from '../../common/parts/sections.tsx';
import type { Html } from '../../common/render.ts';
import { WhereFold } from '../../config-form/files.tsx';
import { pointToQuestions } from '../../config-form/mentions.ts';
import { withSentAnswers } from '../../config-form/reading.ts';
import { NO_ANSWERS } from '../files.ts';
import { StepFrame, type StepProps } from './frame.tsx';

const STARTS = [
  ['yes', 'I have an answer key', 'Test records with their right answers, and a run of the workflow on them.'],
  [
    'no',
    'I have no key yet',
    'Start from records that the workflow has already handled. You check a few, and those become the key.',
  ],
] as const;

export function FilesStep({ viewer, id, form }: StepProps & { form: SentForm }): Html {
  const where = { answers: withSentAnswers(NO_ANSWERS, form.values), hasKey: true };
  const { refusal, paths } = form.refusal
    ? pointToQuestions(form.refusal, where.answers)
    : { refusal: undefined, paths: [] };
  return (
    <StepFrame viewer={viewer} id={id} step="files" refusal={refusal}>
      <Card>
        <TextField
          form={form}
          name="name"
          label="Name of the workflow"
          hint="Letters, digits, spaces and . _ : -"
          required
        />
        <Choices form={form} type="radio" name="has_key" label="What do you have?" options={STARTS} />
      </Card>
      <div class="columns">
        <div data-for="key" class="stack">
          <Card title="What should happen" lead="One row for each test record: an id, and the right answers.">
            <FileField form={form} name="key" label="Answer key" hint="CSV, Excel or JSON." />
            <WhereFold form={where} side="key" open={paths.length > 0} />
          </Card>
        </div>
        <Card title="What did happen" lead="One row for each record: its id, and what the workflow said about it.">
          <FileField
            form={form}
            name="run"
            label="The workflow's records"
            hint="CSV, Excel, JSON or an n8n export. Some of the records will do."
          />
          <WhereFold form={where} side="predictions" open={paths.length > 0} />
        </Card>
      </div>
    </StepFrame>
  );
}
