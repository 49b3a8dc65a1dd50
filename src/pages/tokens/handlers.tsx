import { validate } from '../../intake/validate.ts';
import { Refusal } from '../../refusal.ts';
import type { RequestContext } from '../../routes/env.ts';
import { sessionOf } from '../../routes/middleware/access.ts';
import { Id } from '../../routes/parameters.ts';
import { type NewToken, TokenRequest } from '../../services/schemas/teams.ts';
import { createToken, listTokens, revokeToken } from '../../services/teams.ts';
import { submit, view } from '../common/forms.ts';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import type { Filled } from '../common/parts/form.tsx';
import type { Html } from '../common/render.ts';
import { show, viewerOf } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { TokensPage } from './page.tsx';

export function tokenPages(site: Site): void {
  site.get('/tokens', needs('admin'), view(tokens));

  site.post(
    '/tokens',
    needs('admin'),
    submit(tokens, async (c, values) => {
      const scopes = values.getAll('scopes');
      if (scopes.length === 0) throw new Refusal(422, 'bad_setting', 'Tick at least one thing that the token may do.');
      const request = validate(TokenRequest, { name: values.get('name'), scopes }, 'token');
      const made = await createToken(c.var.db, c.var.access.caller.teamId, request);
      return show(c, await tokens(c, { values: new URLSearchParams() }, made), 201);
    }),
  );

  site.post('/tokens/:id/revoke', needs('admin'), async (c) => {
    await revokeToken(sessionOf(c), validate(Id, c.req.param('id'), 'id'));
    return c.redirect('/tokens', 303);
  });
}

async function tokens(c: RequestContext, form: Filled, made?: NewToken): Promise<Html> {
  const page = await listTokens(sessionOf(c), pagingOf(c));
  const ownId = c.var.access.caller.tokenId;
  return (
    <TokensPage
      viewer={viewerOf(c)}
      tokens={page.data}
      ownId={ownId}
      made={made}
      form={form}
      pages={pageLinksOf(c, page)}
    />
  );
}
