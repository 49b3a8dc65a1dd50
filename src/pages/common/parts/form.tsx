import type { Child } from 'hono/jsx';
import type { Refusal } from '../../../refusal.ts';
import { type Html, verbatim } from '../render.ts';

/** A form is kept as it was sent, so that it can be shown again beside what was wrong with it. */
export interface SentForm {
  values: URLSearchParams;
  refusal?: Refusal;
}

export type Option = readonly [value: string, label: string, meaning?: string];

export interface FieldProps {
  form: SentForm;
  name: string;
  label: string;
  hint?: string;
  required?: boolean;
}

export function asOptions(values: readonly string[]): Option[] {
  return values.map((value) => [value, value]);
}

export function Field({ name, label, hint, children }: Omit<FieldProps, 'form'> & { children?: Child }): Html {
  return (
    <div class="field">
      <label for={name}>{label}</label>
      {children}
      {hint && <small id={`${name}-hint`}>{hint}</small>}
    </div>
  );
}

type InputType = 'text' | 'password' | 'number' | 'date';

export function TextField({ type = 'text', ...field }: FieldProps & { type?: InputType }): Html {
  return (
    <Field {...field}>
      <input {...attributesOf(field)} type={type} step={type === 'number' ? 'any' : undefined} value={typedIn(field)} />
    </Field>
  );
}

export function TextArea({ rows, ...field }: FieldProps & { rows: number }): Html {
  return (
    <Field {...field}>
      <textarea {...attributesOf(field)} rows={rows} spellcheck={false}>
        {'\n'}
        {typedIn(field)}
      </textarea>
    </Field>
  );
}

export function Select({ options, none, ...field }: FieldProps & { options: readonly Option[]; none?: string }): Html {
  const chosen = field.form.values.get(field.name);
  return (
    <Field {...field}>
      <select {...attributesOf(field)}>
        {none && <option value="">{none}</option>}
        {options.map(([value, label]) => (
          <option value={verbatim(value)} selected={value === chosen}>
            {label}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface ChoicesProps extends FieldProps {
  type: 'radio' | 'checkbox';
  options: readonly Option[];
}

export function Choices({ form, name, label, hint, required, type, options }: ChoicesProps): Html {
  const chosen = form.values.getAll(name);
  return (
    <fieldset>
      <legend>
        {label}
        {hint && <small>{hint}</small>}
      </legend>
      <div class={options.some(([, , meaning]) => meaning) ? 'choices explained' : 'choices'}>
        {options.map(([value, text, meaning]) => (
          <label class="choice">
            <input
              type={type}
              name={name}
              value={verbatim(value)}
              checked={chosen.includes(value)}
              required={required}
            />
            <span>
              {text}
              {meaning && <small>{meaning}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Hidden({ values }: { values: Iterable<readonly [string, string]> }): Html {
  return (
    <>
      {[...values].map(([name, value]) => (
        <input type="hidden" name={verbatim(name)} value={verbatim(value)} />
      ))}
    </>
  );
}

type Look = 'primary' | 'secondary' | 'danger';
export function PostButton({ to, look, children }: { to: string; look?: Look; children?: Child }): Html {
  return (
    <form method="post" action={to}>
      <button type="submit" class={look}>
        {children}
      </button>
    </form>
  );
}

export function Submit({ look = 'primary', children }: { look?: Look; children?: Child }): Html {
  return (
    <div class="actions">
      <button type="submit" class={look}>
        {children}
      </button>
    </div>
  );
}

function attributesOf({ name, hint, required }: FieldProps): object {
  return { id: name, name, required, 'aria-describedby': hint && `${name}-hint` };
}

function typedIn({ form, name }: FieldProps): string {
  return verbatim(form.values.get(name) ?? '');
}
