import { badAnswer } from '../fields.ts';
import type { Html } from '../render.ts';
import { type SentForm, Submit, TextField } from './form.tsx';
import { RefusalNotice } from './refusal.tsx';
import { Card } from './sections.tsx';

interface DeleteProps {
  noun: string;
  name: string;
  whatGoesWithIt: string;
  to: string;
  form: SentForm;
}

export function DeleteCard({ noun, name, whatGoesWithIt, to, form }: DeleteProps): Html {
  return (
    <Card title={`Delete this ${noun}`} lead={`${whatGoesWithIt} This cannot be undone.`}>
      {isConfirming(form) && <RefusalNotice form={form} />}
      <ConfirmForm to={to} form={form} word={name} wordIs="name" action={`Delete the ${noun}`} />
    </Card>
  );
}

interface ConfirmProps {
  to: string;
  form: SentForm;
  word: string;
  wordIs: 'name' | 'id';
  action: string;
}

/** What cannot be undone takes more than a click: the person has to type the name of what will go. */
export function ConfirmForm({ to, form, word, wordIs, action }: ConfirmProps): Html {
  return (
    <form method="post" action={to} class="stack">
      <TextField form={form} name="confirm" label={`To confirm, type its ${wordIs}: ${word}`} required />
      <Submit look="danger">{action}</Submit>
    </form>
  );
}

export function isConfirming({ values }: SentForm): boolean {
  return values.has('confirm');
}

export function requireConfirmed(values: URLSearchParams, word: string): void {
  if (values.get('confirm')?.trim() !== word) throw badAnswer(`Nothing was deleted. To confirm, type ${word} exactly.`);
}
