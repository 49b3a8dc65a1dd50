import type { Share } from '../../services/schemas/runs.ts';
import { RefusalNotice, type SentForm, Submit, TextField } from '../common/parts/form.tsx';
import { pathIn, RunFrame, type RunInView } from '../common/parts/run-frame.tsx';
import { Card, type PageLinks, Pager } from '../common/parts/sections.tsx';
import { ShareTable } from '../common/parts/share-table.tsx';
import type { Html } from '../common/render.ts';

interface SharesProps {
  at: RunInView;
  shares: Share[];
  pages: PageLinks;
  form: SentForm;
}

export function SharesPage({ at, shares, pages, form }: SharesProps): Html {
  return (
    <RunFrame at={at} tab="Share">
      <Card
        title="Share this report"
        lead="Anyone with the link can read this report without signing in, and a later key or later settings do not change it. It shows what the Report tab shows, such as record ids and their values, and no inputs."
      >
        {at.viewer.mayEdit ? (
          <form method="post" action={pathIn(at, '/shares')} class="stack">
            <RefusalNotice form={form} />
            <TextField
              form={form}
              name="label"
              label="Who is it for?"
              hint="Only your team sees this. It tells the links apart when you come to revoke one."
            />
            <Submit>Make a link</Submit>
          </form>
        ) : (
          <p>It takes an edit token to make or revoke a link.</p>
        )}
      </Card>
      {shares.length > 0 && (
        <Card title="Links in force" lead="A revoked link stops working at once.">
          <ShareTable
            shares={shares}
            revokeAt={at.viewer.mayEdit ? (id) => pathIn(at, `/shares/${id}/revoke`) : undefined}
          />
          <Pager {...pages} />
        </Card>
      )}
    </RunFrame>
  );
}
