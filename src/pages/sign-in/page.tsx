import { Hidden, RefusalNotice, type SentForm, Submit, TextField } from '../common/parts/form.tsx';
import { PageFrame } from '../common/parts/layout.tsx';
import { Card, Heading } from '../common/parts/sections.tsx';
import type { Html } from '../common/render.ts';

export function SignInPage({ form, next }: { form: SentForm; next: string }): Html {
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
