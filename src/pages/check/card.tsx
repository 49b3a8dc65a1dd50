import type { Setup } from '../../engine/setup.ts';
import type { ToCheck } from '../../services/live/checking.ts';
import type { DrawnRecord } from '../../services/schemas/live.ts';
import { AnswerControls } from '../answer-form/controls.tsx';
import { Hidden, type SentForm, Submit, TextField } from '../common/parts/form.tsx';
import { RefusalNotice } from '../common/parts/refusal.tsx';
import { NamedValues } from '../common/parts/sections.tsx';
import { InputText, ValueText } from '../common/parts/values.tsx';
import type { Html } from '../common/render.ts';
import { answerFields, answerSoFar, VERDICT_WORDS } from './answer.ts';

interface CheckProps {
  setup: Setup;
  opened: ToCheck;
  action: string;
  form: SentForm;
}

/** The pages' script presses a control when the key in its `aria-keyshortcuts` is typed. */
export function CheckCard(props: CheckProps): Html {
  const { opened, action, form } = props;
  const { dropped_as } = opened.record;
  return (
    <section class="card check">
      <RecordShown record={opened.record} />
      <h3>
        {dropped_as ? `It was dropped as ${dropped_as}. Was that fine?` : 'Is that fine to go out with nobody looking?'}
      </h3>
      <RefusalNotice form={form} />
      <div class="verdicts">
        <form method="post" action={action}>
          <button type="submit" name="verdict" value="fine" class="verdict good" aria-keyshortcuts="F">
            {VERDICT_WORDS.fine}
            <Shortcut>F</Shortcut>
          </button>
          <button type="submit" name="verdict" value="cant_tell" class="verdict info" aria-keyshortcuts="C">
            {VERDICT_WORDS.cant_tell}
            <Shortcut>C</Shortcut>
          </button>
        </form>
        <details class="right-answer" open={form.refusal !== undefined}>
          <summary class="verdict bad" aria-keyshortcuts="N">
            {VERDICT_WORDS.needed_a_person}
            <Shortcut>N</Shortcut>
          </summary>
          <RightAnswer {...props} />
        </details>
      </div>
    </section>
  );
}

export function RecordShown({ record }: { record: DrawnRecord }): Html {
  return (
    <>
      <h2>Record {record.id}</h2>
      <InputText of={record.input} />
      <h3>What the workflow gave</h3>
      <NamedValues of={Object.entries(record.outputs).map(([name, value]) => [name, <ValueText of={value} />])} />
    </>
  );
}

export function Shortcut({ children }: { children: string }): Html {
  return <kbd>{children}</kbd>;
}

function RightAnswer({ setup, opened, action, form: sent }: CheckProps): Html {
  const form = sent.refusal ? sent : { values: new URLSearchParams(answerSoFar(setup, opened)) };
  return (
    <form method="post" action={action} class="stack">
      <p class="muted">Change what is wrong, if you know the right answer. The record can then join the key.</p>
      <Hidden values={[['verdict', 'needed_a_person']]} />
      <AnswerControls form={form} fields={answerFields(setup, opened)} />
      <TextField form={form} name="note" label="Note" />
      <Submit>
        Save the check<Shortcut>Enter</Shortcut>
      </Submit>
    </form>
  );
}
