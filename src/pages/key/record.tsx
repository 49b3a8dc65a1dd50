import type { Answer, Ruling } from '../../services/schemas/keys.ts';
import { RefusalNotice, type SentForm, TextField } from '../common/parts/form.tsx';
import { Card, Fold } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import type { WorkflowInView } from '../common/parts/workflow-frame.tsx';
import type { Html } from '../common/render.ts';
import type { CurrentAnswer } from '../record/answers.ts';
import { CorrectionCard } from '../record/correction.tsx';
import { KeyFrame, keyPath } from './frame.tsx';
import { EarlierKey } from './records.tsx';
import { RulingsTable } from './rulings.tsx';
import { InputText, inWords, ValueText } from './values.tsx';

interface RecordProps {
  at: WorkflowInView;
  earlier: string | undefined;
  answer: Answer;
  /** Given when the answer can be corrected. */
  current: CurrentAnswer | undefined;
  rulings: { data: Ruling[]; next_cursor: string | null };
  form: SentForm;
}

export function KeyRecordPage({ at, earlier, answer, current, rulings, form }: RecordProps): Html {
  const { id, input, expected, expected_route: route, groups, traps, duplicate_of: original } = answer;
  const others = Object.entries({ Route: route, ...groups, Traps: traps, 'A copy of': original });
  return (
    <KeyFrame at={at} section="Records">
      <EarlierKey at={at} earlier={earlier} />
      <RefusalNotice form={form} />
      <Card title={`Record ${id}`} lead={<a href={keyPath(at, '', { key: earlier })}>Back to the list</a>}>
        <InputText of={input} />
        <Table
          rows={[...Object.entries(expected), ...others.filter(([, value]) => inWords(value) !== '')]}
          columns={[
            ['Part', ([name]) => name],
            ['The key says', ([, value]) => <ValueText of={value} />],
          ]}
        />
      </Card>
      {current && (
        <CorrectionCard current={current} sent={form.values.has('confirm') ? { values: form.values } : form} />
      )}
      {rulings.data.length > 0 && (
        <Card title="Rulings on this record">
          <RulingsTable at={at} rulings={rulings.data} />
          {rulings.next_cursor && (
            <a href={keyPath(at, '/rulings', { id, cursor: rulings.next_cursor })}>Earlier ones</a>
          )}
        </Card>
      )}
      {at.viewer.isAdmin && <Erase at={at} id={id} earlier={earlier} form={form} />}
    </KeyFrame>
  );
}

function Erase({ at, id, earlier, form }: Pick<RecordProps, 'at' | 'earlier' | 'form'> & { id: string }): Html {
  return (
    <Card>
      <Fold title="Erase this record, for a privacy request" open={form.values.has('confirm')}>
        <form method="post" action={keyPath(at, '/erase', { id, key: earlier })} class="stack">
          <p>
            The record leaves the key, and its input is deleted from every version, and from the live record with this
            id if there is one. This cannot be undone.
          </p>
          <p>
            So that old reports stay as they are, earlier versions keep its id, answers and groups, rulings keep their
            notes, and runs keep what the workflow sent about it. If those are personal, delete the runs or the
            workflow.
          </p>
          <TextField form={form} name="confirm" label={`To confirm, type its id: ${id}`} required />
          <div class="actions">
            <button type="submit" class="danger">
              Erase the record
            </button>
          </div>
        </form>
      </Fold>
    </Card>
  );
}
