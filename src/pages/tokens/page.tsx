import type { RequestContext } from '../../routes/env.ts';
import { sessionOf } from '../../routes/middleware/access.ts';
import { may } from '../../services/permissions.ts';
import { SCOPES, type Token, type TokenScope } from '../../services/schemas/teams.ts';
import { listTokens } from '../../services/tokens.ts';
import { withDefaults } from '../common/fields.ts';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import { Choices, type Option, PostButton, type SentForm, Submit, TextField } from '../common/parts/form.tsx';
import { PageFrame } from '../common/parts/layout.tsx';
import { RefusalNotice } from '../common/parts/refusal.tsx';
import { SCOPE_WORDS } from '../common/parts/scopes.ts';
import { Card, Fold, Heading, Pager } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { Badge, LastUse, When, Who } from '../common/parts/text.tsx';
import type { Html } from '../common/render.ts';
import { viewerOf } from '../common/respond.tsx';

export async function tokensPage(c: RequestContext, form: SentForm): Promise<Html> {
  const page = await listTokens(sessionOf(c), pagingOf(c));
  const ownId = c.var.access.caller.tokenId;
  return (
    <PageFrame title="People and tokens" viewer={viewerOf(c)}>
      <Heading
        title="People and tokens"
        lead="Invite each person, and give each tool a token of its own, so that one can be revoked without the others."
      />
      <RefusalNotice form={form} />
      <Card>
        <Table
          rows={page.data}
          columns={[
            ['Name', ({ name, id }) => <Who name={name} id={id} />],
            ['May', ({ scopes }) => scopes.join(', ')],
            ['Made', ({ created_at }) => <When at={created_at} />],
            ['Last used', (token) => <Use token={token} />],
            ['Access', (token) => (token.id === ownId ? <Badge tone="info">yours</Badge> : <Manage token={token} />)],
          ]}
        />
        <Pager {...pageLinksOf(c, page)} />
      </Card>
      <InviteCard form={form} />
      <ToolTokenCard form={form} />
    </PageFrame>
  );
}

function InviteCard({ form }: { form: SentForm }): Html {
  return (
    <Card title="Invite a person" lead="You get a link that works once, to send them by chat or mail.">
      <form method="post" action="/tokens/invite" class="stack">
        <TextField form={form} name="person" label="Their name" hint="What they do is credited to it." required />
        <Choices
          form={withDefaults(form, { role: 'read' })}
          name="role"
          type="radio"
          label="What they may do"
          options={optionsOf(['check', 'read', 'edit', 'admin'])}
        />
        <Submit>Make the link</Submit>
      </form>
    </Card>
  );
}

function ToolTokenCard({ form }: { form: SentForm }): Html {
  return (
    <Card title="Make a token for a tool">
      <form method="post" action="/tokens" class="stack">
        <TextField
          form={form}
          name="name"
          label="Name"
          hint="Say where it will be used, such as “n8n, support inbox”. What it does is credited to this name."
          required
        />
        <Choices form={form} name="scopes" type="checkbox" label="What it may do" options={optionsOf(SCOPES)} />
        <Submit>Make the token</Submit>
      </form>
    </Card>
  );
}

function optionsOf(scopes: readonly TokenScope[]): Option[] {
  return scopes.map((scope) => [scope, ...SCOPE_WORDS[scope]]);
}

function Use({ token: { last_used_at, invitation_expires_at: expires } }: { token: Token }): Html {
  return (
    <>
      <LastUse at={last_used_at} />
      {expires && (
        <small>
          {new Date(expires) > new Date() ? 'Invitation open until' : 'Invitation ran out on'} <When at={expires} />
        </small>
      )}
    </>
  );
}

function Manage({ token }: { token: Token }): Html {
  return (
    <Fold title="Manage">
      {may(token, 'seeDrawn') && (
        <>
          <PostButton to={`/tokens/${token.id}/invite`}>Invite again</PostButton>
          <small>Once the new link is used, their old token stops working.</small>
        </>
      )}
      <PostButton to={`/tokens/${token.id}/revoke`} look="danger">
        Revoke for good
      </PostButton>
    </Fold>
  );
}
