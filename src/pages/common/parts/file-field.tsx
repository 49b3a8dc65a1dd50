import type { Html } from '../render.ts';
import { Choices, Field, type FieldProps, Hidden, type SentForm, TextArea } from './form.tsx';
import { Fold } from './sections.tsx';

/** A browser cannot be made to fill a file input again, so a file that was sent comes back in hidden fields. */
export function FileField({ form, name, label, hint }: FieldProps): Html {
  return (
    <div class="file">
      <Field name={name} label={label} hint={hint}>
        <input
          type="file"
          id={name}
          name={name}
          accept=".csv,.tsv,.txt,.xlsx,.json,.jsonl,.ndjson"
          aria-describedby={`${name}-hint`}
        />
      </Field>
      <Kept form={form} name={name} />
      <Fold title="Or paste it" open={Boolean(form.values.get(`${name}.text`))}>
        <TextArea
          form={form}
          name={`${name}.text`}
          label={`${label}, pasted`}
          hint="Cells copied from a spreadsheet with their header row, CSV or JSON. A chosen file is used instead."
          rows={7}
        />
      </Fold>
    </div>
  );
}

function Kept({ form: { values }, name }: { form: SentForm; name: string }): Html | null {
  const fileName = values.get(`${name}.name`);
  if (!fileName) return null;
  if (!values.has(`${name}.bytes`))
    return (
      <p>
        <b>{fileName}</b> is too large to keep in this page. Choose it again before you go on.
      </p>
    );
  return (
    <p>
      Using <b>{fileName}</b>, unless you choose or paste another.
      <Hidden values={[...values].filter(([field]) => field === `${name}.name` || field === `${name}.bytes`)} />
    </p>
  );
}

export function OnlyKeyed({ form }: { form: SentForm }): Html {
  return (
    <Choices
      form={form}
      type="checkbox"
      name="only_keyed"
      label="If the file has more records than the key"
      options={[['true', 'Leave out the records that the key does not have']]}
    />
  );
}
