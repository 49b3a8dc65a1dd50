import type { Child } from 'hono/jsx';
import type { RecordFilter } from '../../engine/schemas/record.ts';
import type { RecordInList } from '../../services/reporting/record.ts';
import { otherRunsSection, verdictSection } from '../../views/record.ts';
import { Blocks } from '../common/parts/blocks.tsx';
import { addressesFrom, type InRun, RunFrame } from '../common/parts/run-frame.tsx';
import { Card } from '../common/parts/sections.tsx';
import { addressesIn, basisParameter } from '../common/paths.ts';
import type { Html } from '../common/render.ts';
import { Sides } from './sides.tsx';
import { Steps } from './steps.tsx';

interface RecordProps {
  at: InRun;
  filter: RecordFilter;
  opened: RecordInList;
  /** What an editor can do about the record. */
  children?: Child;
}

export function RecordPage({ at, filter, opened, children }: RecordProps): Html {
  const { record, judged, list } = opened;
  const run = at.run.name;
  return (
    <RunFrame at={at} tab="Records" here={(other) => addressesFrom(other)({ run, filter, record: record.id })}>
      <Steps at={at} filter={filter} opened={opened} />
      <Blocks of={verdictSection(run, record, judged.answer.duplicateOf)} addresses={addressesFrom(at)} />
      <Input fields={list.setup.inputFields} input={record.input} />
      <Card title="The run beside the key">
        <Sides setup={list.setup} judged={judged} />
      </Card>
      {children}
      <Blocks
        of={otherRunsSection(record.id, record.other_runs)}
        addresses={addressesIn(at.workflow, { on: basisParameter(list) })}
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
