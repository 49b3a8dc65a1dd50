import { Choices, type SentForm } from '../common/parts/form.tsx';
import type { Html } from '../common/render.ts';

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
