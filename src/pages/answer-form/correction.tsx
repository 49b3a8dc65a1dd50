import type { NewRuling } from '../../engine/schemas/rulings.ts';
import { validate } from '../../intake/validate.ts';
import type { WorkflowContext } from '../../services/context.ts';
import { recordRulings } from '../../services/keys/rulings.ts';
import { RulingBatch } from '../../services/schemas/keys.ts';
import type { Feedback } from '../common/feedback.ts';
import { badAnswer } from '../common/fields.ts';
import { Hidden, type SentForm, Submit, TextField } from '../common/parts/form.tsx';
import { Card, Fold } from '../common/parts/sections.tsx';
import type { Html } from '../common/render.ts';
import { AnswerControls, changedControls } from './controls.tsx';
import { type AnswerField, type CurrentAnswer, OUTPUT_PREFIX, ROUTE_CONTROL } from './fields.ts';
import { joinGrids } from './grid.tsx';

export function CorrectionCard({ current, sent }: { current: CurrentAnswer; sent: SentForm }): Html {
  const { key, fields } = current;
  const form = { ...sent, values: valuesToShow(fields, sent.values) };
  // Someone who has been told of another person's change may now knowingly replace it.
  const basedOn = sent.refusal?.status === 409 ? key : (sent.values.get('based_on') ?? key);
  return (
    <Card>
      <Fold title="Is the key wrong? Correct its answer" open={sent.refusal !== undefined}>
        <form method="post" class="stack">
          <p class="muted">
            This makes a new version of the key, credited to you. Reports on earlier versions stay as they are.
          </p>
          <Hidden values={[['based_on', basedOn]]} />
          <AnswerControls form={form} fields={fields} />
          <TextField form={form} name="note" label="Why" hint="For whoever reads the key's history." />
          <Submit>Save the correction</Submit>
        </form>
      </Fold>
    </Card>
  );
}

/**
 * Only the parts that were edited keep what was typed. The rest follow the key, or saving would undo someone's change.
 */
function valuesToShow(fields: AnswerField[], sent: URLSearchParams): URLSearchParams {
  const cells = new Map([...fields.map(({ name, cell }) => [name, cell] as const), ...changedControls(sent)]);
  return new URLSearchParams([...cells, ['note', sent.get('note') ?? '']]);
}

export async function saveCorrection(context: WorkflowContext, id: string, values: URLSearchParams): Promise<Feedback> {
  joinGrids(values);
  const batch = { rulings: rulingsIn(values, id), based_on: values.get('based_on') ?? '' };
  const { rulings, based_on } = validate(RulingBatch, batch, 'correction');
  await recordRulings(context, rulings, based_on ?? undefined);
  return { title: 'Your correction is saved' };
}

function rulingsIn(values: URLSearchParams, id: string): NewRuling[] {
  const note = values.get('note')?.trim() || null;
  const rulings = changedControls(values).map(
    ([name, value]): NewRuling =>
      name === ROUTE_CONTROL
        ? { id, ruling: 'set_route', value, note }
        : { id, ruling: 'set', output: name.slice(OUTPUT_PREFIX.length), value, note },
  );
  if (rulings.length > 0) return rulings;
  throw badAnswer('The answer is as it was. Change a part of it, then save.');
}
