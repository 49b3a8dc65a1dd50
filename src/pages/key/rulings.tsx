import type { Ruling } from '../../services/schemas/keys.ts';
import { Hidden, RefusalNotice, type SentForm } from '../common/parts/form.tsx';
import { Card, type PageLinks, Pager } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { Badge, WhoAndWhen } from '../common/parts/text.tsx';
import type { WorkflowInView } from '../common/parts/workflow-frame.tsx';
import type { Html } from '../common/render.ts';
import { KeyFrame, keyPath } from './frame.tsx';
import { ValueText } from './values.tsx';

const RULED: Record<Ruling['ruling'], string> = {
  set: 'corrected to',
  set_route: 'corrected to',
  add: 'added',
  remove: 'removed',
  reject: 'rejected',
  pending: 'not sure',
};

interface RulingsProps {
  at: WorkflowInView;
  rulings: Ruling[];
}

export function RulingsPage({ pages, form, ...props }: RulingsProps & { pages: PageLinks; form: SentForm }): Html {
  const lead =
    props.rulings.length === 0
      ? 'Nobody has corrected the key, or ruled on a gap in it.'
      : 'Newest first. To undo a correction, open its record and correct it again.';
  return (
    <KeyFrame at={props.at} section="Rulings">
      <RefusalNotice form={form} />
      <Card title="Rulings" lead={lead}>
        <RulingsTable {...props} />
        <Pager {...pages} />
      </Card>
    </KeyFrame>
  );
}

export function RulingsTable({ at, rulings }: RulingsProps): Html {
  const isLatest = (ruling: Ruling): boolean =>
    ruling ===
    rulings.find(({ id, output, value }) => id === ruling.id && output === ruling.output && value === ruling.value);
  const reopen = (ruling: Ruling): Html | undefined =>
    at.viewer.mayEdit && ruling.ruling === 'reject' && isLatest(ruling) ? (
      <form method="post" action={keyPath(at, '/rulings')}>
        <Hidden values={(['id', 'output', 'value'] as const).map((name) => [name, String(ruling[name])])} />
        <button type="submit">List it again</button>
      </form>
    ) : undefined;
  return (
    <Table
      rows={rulings}
      columns={[
        ['Record', ({ id, key }) => <a href={keyPath(at, '/record', { id, or: key })}>{id}</a>],
        ['Part', ({ output }) => output ?? 'Route'],
        [
          'Ruling',
          ({ ruling, value, note }) => [
            <Badge>{RULED[ruling]}</Badge>,
            ' ',
            <ValueText of={value} />,
            note && <small>{note}</small>,
          ],
        ],
        ['By', (ruling) => <WhoAndWhen of={ruling} />],
        ['Change', reopen],
      ]}
    />
  );
}
