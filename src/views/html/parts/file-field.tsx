import type { Html } from '../render.ts';
import { Field, type Filled, Hidden, TextArea } from './form.tsx';
import { Fold } from './sections.tsx';

/** A browser cannot be made to fill a file input again, so a file that was sent comes back in hidden fields. */
export function FileField({
  form,
  name,
  label,
  hint,
}: {
  form: Filled;
  name: string;
  label: string;
  hint: string;
}): Html {
  const kept = form.values.get(`${name}.name`);
  return (
    <div class="file">
      <Field name={name} label={label} hint={hint}>
        <input
          type="file"
          id={name}
          name={name}
          accept=".csv,.tsv,.xlsx,.json,.jsonl,.ndjson"
          aria-describedby={`${name}-hint`}
        />
      </Field>
      {kept && (
        <p>
          Using <b>{kept}</b>, unless you choose or paste another.
          <Hidden
            values={[...form.values].filter(([field]) => field === `${name}.name` || field === `${name}.bytes`)}
          />
        </p>
      )}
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
