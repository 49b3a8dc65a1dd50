import type { Side } from '../../engine/outputs/output.ts';
import { shortened } from '../../views/words/records.ts';
import { Choices, type FieldProps, Hidden, type Option, Select, TextArea, TextField } from '../common/parts/form.tsx';
import type { Html } from '../common/render.ts';
import type { Answers } from './answers.ts';
import { questionAt } from './questions/all.ts';
import { textsAt } from './reading.ts';

export interface ShownColumn {
  name: string;
  examples: string[];
}

export interface ConfigForm {
  answers: Answers;
  /** The set-up has files to choose columns from. Under Settings, a column's name is typed. */
  columns?: Record<Side, ShownColumn[]>;
  /** A set-up from past records has no key, and the run's columns then stand in for the key's. */
  hasKey: boolean;
}

interface AskProps {
  form: ConfigForm;
  at: string;
  label?: string;
  hint?: string;
  none?: string;
  /** A page may offer only some of a question's choices. */
  choices?: readonly Option[];
}

const OPTION_LENGTH = 60;

export function Ask({ form, at, choices, ...own }: AskProps): Html {
  const { control, ...question } = questionAt(at)!;
  const texts = textsAt(form.answers, at);
  const values = new URLSearchParams(texts.map((text) => [at, text]));
  const field = { form: { values }, name: at, label: own.label ?? question.label, hint: own.hint ?? question.hint };
  const lines = <TextArea {...field} form={{ values: new URLSearchParams({ [at]: texts.join('\n') }) }} rows={4} />;

  switch (control.look) {
    case 'text':
      return <TextField {...field} />;
    case 'lines':
      return lines;
    case 'select':
      return <Select {...field} options={choices ?? control.choices} none={own.none ?? control.none} />;
    case 'radio':
      return <Choices {...field} type="radio" options={choices ?? control.choices} />;
    case 'checkbox':
      return <Boxes {...field} options={control.choices} />;
    case 'tick':
      return (
        <label class="choice">
          <input type="checkbox" name={at} value="yes" checked={texts.length > 0} />
          <span>{field.label}</span>
          <Hidden values={[[at, '']]} />
        </label>
      );
    case 'column':
      if (!form.columns) return <TextField {...field} />;
      return <Select {...field} options={form.columns[control.side].map(withExamples)} none={control.none} />;
    case 'columns':
      if (!form.columns) return lines;
      return <Boxes {...field} options={form.columns[control.side].map(overExamples)} />;
  }
}

/** A browser sends nothing for boxes that are not ticked, so a blank field says that the question was asked. */
function Boxes(field: FieldProps & { options: readonly Option[] }): Html {
  return (
    <div>
      <Choices {...field} type="checkbox" />
      <Hidden values={[[field.name, '']]} />
    </div>
  );
}

export function AskEach({ form, at }: { form: ConfigForm; at: readonly string[] }): Html {
  return (
    <div class="columns">
      {at.map((path) => (
        <Ask form={form} at={path} />
      ))}
    </div>
  );
}

export function isAnyAnswered({ answers }: ConfigForm, paths: readonly string[]): boolean {
  return paths.some((path) => textsAt(answers, path).length > 0);
}

function withExamples({ name, examples }: ShownColumn): Option {
  return [name, `${name}: ${shortened(examples.join(' · '), OPTION_LENGTH) || 'blank'}`];
}

function overExamples({ name, examples }: ShownColumn): Option {
  return [name, name, examples.join(' · ')];
}
