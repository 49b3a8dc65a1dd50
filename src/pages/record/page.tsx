import { isSameRecord } from '../../engine/keys/ruled-key.ts';
import type { RecordFilter } from '../../engine/schemas/record.ts';
import type { RecordInList } from '../../services/reporting/record.ts';
import { otherRunsSection, verdictSection } from '../../views/record.ts';
import { Blocks } from '../common/parts/blocks.tsx';
import { RefusalNotice, type SentForm } from '../common/parts/form.tsx';
import { addressesFrom, RunFrame, type RunInView } from '../common/parts/run-frame.tsx';
import { Card, Notice } from '../common/parts/sections.tsx';
import { addressesIn, gradedOn } from '../common/paths.ts';
import type { Html } from '../common/render.ts';
import type { CurrentAnswer } from './answers.ts';
import { CorrectionCard } from './correction.tsx';
import { RunBesideKey } from './sides.tsx';
import { Steps } from './steps.tsx';

interface RecordProps {
  at: RunInView;
  filter: RecordFilter;
  opened: RecordInList;
  current: CurrentAnswer | undefined;
  form: SentForm;
}

export function RecordPage({ at, filter, opened, current, form }: RecordProps): Html {
  const { record, judged, list } = opened;
  const run = at.run.name;
  const here = (on: RunInView): string => addressesFrom(on)({ run, filter, record: record.id });
  return (
    <RunFrame at={at} tab="Records" here={here}>
      <RefusalNotice form={form} />
      <Steps at={at} filter={filter} opened={opened} />
      <Blocks of={verdictSection(run, record, judged.answer.duplicateOf)} addresses={addressesFrom(at)} />
      <Input fields={list.setup.inputFields} input={record.input} />
      <Card title="The run beside the key">
        <RunBesideKey setup={list.setup} judged={judged} />
        {!current && <Notice tone="info" title="This record is no longer in the key" />}
        {current && !isSameRecord(current.answer, judged.answer) && (
          <Notice tone="info" title="The key has been changed for this record since">
            <a href={here({ ...at, on: 'current' })}>See it beside the current key</a>
          </Notice>
        )}
      </Card>
      {current && at.viewer.mayEdit && <CorrectionCard current={current} sent={form} />}
      <Blocks
        of={otherRunsSection(record.id, record.other_runs)}
        addresses={addressesIn(at.workflow, { on: gradedOn(list) })}
      />
    </RunFrame>
  );
}

function Input({ fields, input }: { fields: readonly string[]; input: unknown }): Html | null {
  if (fields.length === 0) return null;
  const parts = fields.length === 1 ? [[fields[0]!, input] as const] : Object.entries(input ?? {});
  return (
    <Card title="Input">
      {parts.map(([name, value]) => (
        <div class="field">
          <small>{name}</small>
          <div class="input" tabindex={0}>
            {textOf(value) || <span class="muted">nothing is kept</span>}
          </div>
        </div>
      ))}
    </Card>
  );
}

function textOf(value: unknown): string {
  return typeof value === 'object' && value !== null ? JSON.stringify(value, null, 2) : String(value ?? '');
}
