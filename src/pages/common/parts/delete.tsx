import type { Html } from '../render.ts';
import { type Filled, Refused, TextField } from './form.tsx';
import { Card } from './sections.tsx';

interface DeleteProps {
  noun: string;
  name: string;
  /** What goes with it. */
  loss: string;
  to: string;
  form: Filled;
}

export function DeleteCard({ noun, name, loss, to, form }: DeleteProps): Html {
  return (
    <Card title={`Delete this ${noun}`} lead={`${loss} This cannot be undone.`}>
      <form method="post" action={to} class="stack">
        {form.values.has('confirm') && <Refused form={form} />}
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
