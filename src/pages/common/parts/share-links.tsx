import type { Child } from 'hono/jsx';
import * as z from 'zod';
import { Label } from '../../../services/schemas/common.ts';
import type { Share } from '../../../services/schemas/runs.ts';
import type { Feedback } from '../feedback.ts';
import { parseFields } from '../fields.ts';
import type { Html } from '../render.ts';
import { PostButton, type SentForm, Submit, TextField } from './form.tsx';
import type { Viewer } from './layout.tsx';
import { Card } from './sections.tsx';
import { Table } from './table.tsx';
import { LastUse, WhoAndWhen } from './text.tsx';

interface SharesProps {
  viewer: Viewer;
  title: string;
  lead: string;
  form: SentForm;
  shares: Share[];
  /** The form posts to `pathTo('')`, and each link is revoked at an address under it. */
  pathTo: (rest: string) => string;
  children?: Child;
}

export function ShareLinksCard({ viewer, title, lead, form, shares, pathTo, children }: SharesProps): Html {
  const revoke = ({ id }: Share): Html => (
    <PostButton to={pathTo(`/${id}/revoke`)} look="danger">
      Revoke
    </PostButton>
  );
  return (
    <Card title={title} lead={lead}>
      {viewer.mayEdit ? (
        <form method="post" action={pathTo('')} class="stack">
          <TextField
            form={form}
            name="label"
            label="Who is it for?"
            hint="Only your team sees this. It tells the links apart when you come to revoke one."
          />
          <Submit look="secondary">Make a link</Submit>
        </form>
      ) : (
        <p>Only an editor can make or revoke a link.</p>
      )}
      <Table
        rows={shares}
        columns={[
          ['Link for', ({ label }) => label ?? 'No label'],
          ['Made by', (share) => <WhoAndWhen of={share} />],
          ['Last opened', ({ last_used_at }) => <LastUse at={last_used_at} />],
          ['Access', (share) => (viewer.mayEdit ? revoke(share) : undefined)],
        ]}
      />
      {children}
    </Card>
  );
}

export function shareLabelIn(values: URLSearchParams): string | undefined {
  return parseFields(z.object({ label: Label.optional() }), values).label;
}

export function linkMade(url: string): Feedback {
  return { title: 'Made a link', secrets: [{ label: 'Share link', text: url }] };
}

export const LINK_REVOKED: Feedback = { title: 'The link is revoked' };
