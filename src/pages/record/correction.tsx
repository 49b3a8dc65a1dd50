import { Hidden, Select, type SentForm, Submit, TextArea, TextField } from '../common/parts/form.tsx';
import { Card, Fold } from '../common/parts/sections.tsx';
import type { Html } from '../common/render.ts';
import { type AnswerField, type CurrentAnswer, changedControls } from './answers.ts';
import { Grid } from './grid.tsx';

const LONGEST_ON_ONE_LINE = 50;

export function CorrectionCard({ current, sent }: { current: CurrentAnswer; sent: SentForm }): Html {
  const { key, fields } = current;
  const form = { ...sent, values: valuesToShow(fields, sent.values) };
  // Someone who has been told of another person's change may now knowingly replace it.
  const basedOn = sent.refusal?.status === 409 ? key : (sent.values.get('based_on') ?? key);
  return (
    <Card>
      <Fold title="Is the key wrong? Correct its answer" open={sent.refusal !== undefined}>
        <form method="post" class="stack">
          <p class="muted">
            This makes a new version of the key, credited to you. Reports on earlier versions stay as they are.
          </p>
          <Hidden values={[['based_on', basedOn], ...fields.map(({ name, cell }) => [`was:${name}`, cell] as const)]} />
          {fields.map((field) => (
            <AnswerControl form={form} field={field} />
          ))}
          <TextField form={form} name="note" label="Why" hint="For whoever reads the key's history." />
          <Submit>Save the correction</Submit>
        </form>
      </Fold>
    </Card>
  );
}

/** The current answer, under what was typed. An untouched part follows the key, or saving would undo someone's change. */
function valuesToShow(fields: AnswerField[], sent: URLSearchParams): URLSearchParams {
  const cells = new Map([...fields.map(({ name, cell }) => [name, cell] as const), ...changedControls(sent)]);
  return new URLSearchParams([...cells, ['note', sent.get('note') ?? '']]);
}

export function AnswerControl({
  form,
  field: { cell, choices, columns, ...control },
}: {
  form: SentForm;
  field: AnswerField;
}): Html {
  if (columns) return <Grid form={form} {...control} columns={columns} />;
  if (choices) return <Select form={form} {...control} options={choices.map((value) => [value, value || '(blank)'])} />;
  if (cell.length > LONGEST_ON_ONE_LINE || /[\r\n]/.test(cell)) return <TextArea form={form} {...control} rows={5} />;
  return <TextField form={form} {...control} />;
}
