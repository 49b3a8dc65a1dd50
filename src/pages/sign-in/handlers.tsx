import { Refusal } from '../../refusal.ts';
import { readSettings } from '../../routes/bodies.ts';
import { anyone } from '../../routes/middleware/access.ts';
import { readFormFields } from '../common/fields.ts';
import { view } from '../common/forms.ts';
import { show } from '../common/respond.tsx';
import { localPath, sameOrigin, signIn, signOut } from '../common/session.ts';
import type { Site } from '../site.ts';
import { SignInPage } from './page.tsx';

export function signInPages(site: Site): void {
  site.get(
    '/sign-in',
    view((c, form) => <SignInPage form={form} next={localPath(c.req.query('next'))} />),
  );

  site.post('/sign-in', sameOrigin, anyone, async (c) => {
    const values = await readFormFields(readSettings(c));
    const next = localPath(values.get('next'));
    try {
      await signIn(c, values.get('token')?.trim() ?? '');
      return c.redirect(next, 303);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      // Unlike other input, a token is never written back into a page.
      return show(c, <SignInPage form={{ values: new URLSearchParams(), refusal }} next={next} />, refusal.status);
    }
  });

  site.post('/sign-out', sameOrigin, (c) => {
    signOut(c);
    return c.redirect('/sign-in', 303);
  });
}
