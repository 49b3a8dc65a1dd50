import type { Html } from '../render.ts';
import { RefusalNotice, type SentForm, TextField } from './form.tsx';
import { Card } from './sections.tsx';

interface DeleteProps {
  noun: string;
  name: string;
  /** What goes with it. */
  loss: string;
  to: string;
  form: SentForm;
}

export function DeleteCard({ noun, name, loss, to, form }: DeleteProps): Html {
  return (
    <Card title={`Delete this ${noun}`} lead={`${loss} This cannot be undone.`}>
      <form method="post" action={to} class="stack">
        {form.values.has('confirm') && <RefusalNotice form={form} />}
        <TextField form={form} name="confirm" label={`To confirm, type its name: ${name}`} required />
        <div class="actions">
          <button type="submit" class="danger">
            Delete the {noun}
          </button>
        </div>
      </form>
    </Card>
  );
}
