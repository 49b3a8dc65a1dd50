import { Copyable, ShownOnce } from '../common/parts/copyable.tsx';
import { Action } from '../common/parts/form.tsx';
import { type InRun, pathIn, RunFrame } from '../common/parts/run-frame.tsx';
import { Card, type PageLinks, Pager } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { When } from '../common/parts/text.tsx';
import type { Html } from '../common/render.ts';

interface SharesProps {
  at: InRun;
  shares: { id: string; created_at: string; created_by: string }[];
  pages: PageLinks;
  /** The address of a link that has just been made. */
  url?: string;
}

export function SharesPage({ at, shares, pages, url }: SharesProps): Html {
  const revoke = (id: string): Html => (
    <Action to={pathIn(at, `/shares/${id}/revoke`)} look="danger">
      Revoke
    </Action>
  );
  return (
    <RunFrame at={at} tab="Share">
      <Card
        title="Share this report"
        lead="Anyone with the link can read this report without signing in, and a later key or later settings do not change it. It shows what the Report tab shows, such as record ids and their values, and no inputs."
      >
        {url && (
          <ShownOnce>
            <Copyable label="Share link" text={url} />
            <a href={url}>Open the shared report</a>
          </ShownOnce>
        )}
        {at.viewer.mayEdit ? (
          <Action to={pathIn(at, '/shares')} look={url ? undefined : 'primary'}>
            {url ? 'Make another link' : 'Make a link'}
          </Action>
        ) : (
          <p>It takes an edit token to make or revoke a link.</p>
        )}
      </Card>
      {shares.length > 0 && (
        <Card title="Links in force" lead="A revoked link stops working at once.">
          <Table
            rows={shares}
            columns={[
              ['Made', ({ created_at }) => <When at={created_at} />],
              ['By', ({ created_by }) => created_by],
              ['Access', ({ id }) => (at.viewer.mayEdit ? revoke(id) : undefined)],
            ]}
          />
          <Pager {...pages} />
        </Card>
      )}
    </RunFrame>
  );
}
