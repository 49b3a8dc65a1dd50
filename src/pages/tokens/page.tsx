import { Copyable, ShownOnce } from '../common/parts/copyable.tsx';
import { Action, Choices, type Filled, Refused, Submit, TextField } from '../common/parts/form.tsx';
import { Layout, type Viewer } from '../common/parts/layout.tsx';
import { Card, Fold, Heading, type PageLinks, Pager } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { Badge, When } from '../common/parts/text.tsx';
import type { Html } from '../common/render.ts';

const SCOPES = [
  [
    'ingest',
    'Ingest',
    'Post runs and fetch inputs. It sees no figures, so it is the one to paste into n8n, Zapier or Make.',
  ],
  ['read', 'Read', 'Sign in and see everything, changing nothing.'],
  ['edit', 'Edit', 'Both of those, and change configs, keys, rulings, runs and share links.'],
  ['admin', 'Admin', 'All of that, and manage tokens, and delete graded runs and workflows.'],
] as const;

interface TokensProps {
  viewer: Viewer;
  tokens: { id: string; name: string; scopes: string[]; created_at: string }[];
  ownId: string;
  made?: { name: string; secret: string };
  form: Filled;
  pages: PageLinks;
}

export function TokensPage({ viewer, tokens, ownId, made, form, pages }: TokensProps): Html {
  return (
    <Layout title="Tokens" viewer={viewer}>
      <Heading
        title="Tokens"
        lead="Give each person and each tool its own, so that one can be revoked without the others."
      />
      {made && (
        <ShownOnce>
          <Copyable label={`Token for ${made.name}`} text={made.secret} />
        </ShownOnce>
      )}
      <Card>
        <Table
          rows={tokens}
          columns={[
            ['Name', ({ name }) => name],
            ['May', ({ scopes }) => scopes.join(', ')],
            ['Made', ({ created_at }) => <When at={created_at} />],
            [
              'Access',
              ({ id, name }) => (id === ownId ? <Badge tone="info">yours</Badge> : <Revoke id={id} name={name} />),
            ],
          ]}
        />
        <Pager {...pages} />
      </Card>
      <Card title="Make a token">
        <form method="post" action="/tokens" class="stack">
          <Refused form={form} />
          <TextField
            form={form}
            name="name"
            label="Name"
            hint="It is recorded as the author of what the token does."
            required
          />
          <Choices form={form} name="scopes" type="checkbox" label="What it may do" options={SCOPES} />
          <Submit>Make the token</Submit>
        </form>
      </Card>
    </Layout>
  );
}

function Revoke({ id, name }: { id: string; name: string }): Html {
  return (
    <Fold title="Revoke">
      <Action to={`/tokens/${id}/revoke`} look="danger">
        Revoke {name} for good
      </Action>
    </Fold>
  );
}
