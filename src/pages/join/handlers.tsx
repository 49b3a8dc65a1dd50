import { anyone } from '../../routes/middleware/access.ts';
import { acceptInvitation, readInvitation } from '../../services/invitations.ts';
import { redirectWith } from '../common/feedback.ts';
import { show } from '../common/respond.tsx';
import { keepSignedIn, sameOrigin } from '../common/session.ts';
import type { Site } from '../site.ts';
import { JoinPage } from './page.tsx';

export function joinPages(site: Site): void {
  site.get('/join/:secret', anyone, async (c) =>
    show(c, <JoinPage {...(await readInvitation(c.var.db, c.req.param('secret')))} />),
  );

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
