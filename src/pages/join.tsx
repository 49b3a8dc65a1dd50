import type { RequestContext } from '../routes/env.ts';
import { anyone } from '../routes/middleware/access.ts';
import { acceptInvitation, readInvitation } from '../services/invitations.ts';
import { redirectWith } from './common/feedback.ts';
import { view } from './common/forms.ts';
import { Submit } from './common/parts/form.tsx';
import { PageFrame } from './common/parts/layout.tsx';
import { SCOPE_WORDS } from './common/parts/scopes.ts';
import { Bullets, Card, Heading } from './common/parts/sections.tsx';
import type { Html } from './common/render.ts';
import { keepSignedIn, sameOrigin } from './common/session.ts';
import type { Site } from './site.ts';

export function joinPages(site: Site): void {
  site.get('/join/:secret', anyone, view(joinPage));

  site.post('/join/:secret', sameOrigin, anyone, async (c) => {
    const token = await acceptInvitation(c.var.db, c.req.param('secret'));
    keepSignedIn(c, token);
    return redirectWith(c, '/', {
      title: 'You have joined, and this browser is signed in',
      text: 'To sign in somewhere else, keep this token in your password manager. If you lose it, an admin can send you a new link.',
      secrets: [{ label: 'Your own token', text: token }],
    });
  });
}

/** The title names nobody, because a chat app shows it to the whole channel. */
async function joinPage(c: RequestContext): Promise<Html> {
  const { team, name, scopes } = await readInvitation(c.var.db, c.req.param('secret')!);
  return (
    <PageFrame title="An invitation" narrow>
      <Heading title={`Join ${team}`} lead="Unseen shows what your AI workflows got wrong while nobody was looking." />
      <Card title={`This invitation is for ${name}`}>
        <p>You will be able to:</p>
        <Bullets of={scopes.map((scope) => SCOPE_WORDS[scope][1])} />
        <form method="post" class="stack">
          <Submit>Join and sign in</Submit>
        </form>
      </Card>
      <p class="muted">The link works once, and signs in the browser that you press the button in.</p>
    </PageFrame>
  );
}
