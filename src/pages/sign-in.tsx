import type { Refusal } from '../refusal.ts';
import { readSettings } from '../routes/bodies.ts';
import { anyone } from '../routes/middleware/access.ts';
import { readFormFields } from './common/fields.ts';
import { attempt } from './common/forms.ts';
import { Hidden, Submit, TextField } from './common/parts/form.tsx';
import { PageFrame } from './common/parts/layout.tsx';
import { RefusalNotice } from './common/parts/refusal.tsx';
import { Card, Heading } from './common/parts/sections.tsx';
import type { Html } from './common/render.ts';
import { show } from './common/respond.tsx';
import { localPath, sameOrigin, signIn, signOut } from './common/session.ts';
import type { Site } from './site.ts';

export function signInPages(site: Site): void {
  site.get('/sign-in', (c) => show(c, <SignInPage next={localPath(c.req.query('next'))} />));

  site.post('/sign-in', sameOrigin, anyone, async (c) => {
    const values = await readFormFields(readSettings(c));
    const next = localPath(values.get('next'));
    const { refusal } = await attempt(() => signIn(c, values.get('token')?.trim() ?? ''));
    return refusal ? show(c, <SignInPage refusal={refusal} next={next} />, refusal.status) : c.redirect(next, 303);
  });

  site.post('/sign-out', sameOrigin, (c) => {
    signOut(c);
    return c.redirect('/sign-in', 303);
  });
}

function SignInPage({ refusal, next }: { refusal?: Refusal; next: string }): Html {
  // Unlike other input, a token is never written back into a page.
  const form = { values: new URLSearchParams(), refusal };
  return (
    <PageFrame title="Sign in" narrow>
      <Heading title="Sign in" lead="See what your AI workflows got wrong while nobody was looking." />
      <Card>
        <form method="post" action="/sign-in" class="stack">
          <RefusalNotice form={form} />
          <Hidden values={[['next', next]]} />
          <TextField
            form={form}
            name="token"
            type="password"
            label="Token"
            hint="An admin of your team can make you one. A new server prints its first token when it starts."
            required
          />
          <Submit>Sign in</Submit>
        </form>
      </Card>
      {next !== '/' && (
        <p class="muted">
          Came by a link from another site? If you are signed in already, <a href={next}>carry on to the page</a>.
        </p>
      )}
    </PageFrame>
  );
}
