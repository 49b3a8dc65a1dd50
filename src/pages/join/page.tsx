import type { TokenRequest } from '../../services/schemas/teams.ts';
import { Submit } from '../common/parts/form.tsx';
import { PageFrame } from '../common/parts/layout.tsx';
import { SCOPE_WORDS } from '../common/parts/scopes.ts';
import { Card, Heading } from '../common/parts/sections.tsx';
import type { Html } from '../common/render.ts';

/** The title names nobody, because a chat app shows it to the whole channel. */
export function JoinPage({ team, name, scopes }: TokenRequest & { team: string }): Html {
  return (
    <PageFrame title="An invitation" narrow>
      <Heading title={`Join ${team}`} lead="Unseen shows what your AI workflows got wrong while nobody was looking." />
      <Card title={`This invitation is for ${name}`}>
        <p>You will be able to:</p>
        <ul>
          {scopes.map((scope) => (
            <li>{SCOPE_WORDS[scope][1]}</li>
          ))}
        </ul>
        <form method="post" class="stack">
          <Submit>Join and sign in</Submit>
        </form>
      </Card>
      <p class="muted">The link works once, and signs in the browser that you press the button in.</p>
    </PageFrame>
  );
}
