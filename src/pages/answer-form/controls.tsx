import { Hidden, Select, type SentForm, TextArea, TextField } from '../common/parts/form.tsx';
import type { Html } from '../common/render.ts';
import type { AnswerField } from './fields.ts';
import { Grid } from './grid.tsx';

const LONGEST_ON_ONE_LINE = 50;

/** Each control is sent beside what it held at first, so that `changedControls` can tell which were edited. */
export function AnswerControls({ form, fields }: { form: SentForm; fields: readonly AnswerField[] }): Html {
  return (
    <>
      <Hidden values={fields.map(({ name, cell }) => [`was:${name}`, cell])} />
      {fields.map((field) => controlFor(form, field))}
    </>
  );
}

export function changedControls(values: URLSearchParams): [name: string, cell: string][] {
  const tidy = (text: string): string => text.replaceAll('\r\n', '\n').trim();
  return [...values].flatMap(([name, cell]) => {
    const was = values.get(`was:${name}`);
    return was === null || tidy(was) === tidy(cell) ? [] : [[name, tidy(cell)]];
  });
}

function controlFor(form: SentForm, { cell, choices, columns, ...field }: AnswerField): Html {
  if (columns) return <Grid form={form} {...field} columns={columns} />;
  if (choices) return <Select form={form} {...field} options={choices.map((value) => [value, value || '(blank)'])} />;
  if (cell.length > LONGEST_ON_ONE_LINE || /[\r\n]/.test(cell)) return <TextArea form={form} {...field} rows={5} />;
  return <TextField form={form} {...field} />;
}
