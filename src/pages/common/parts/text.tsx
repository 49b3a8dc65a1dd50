import type { Child } from 'hono/jsx';
import { MOST_MESSAGES } from '../../../views/sections.ts';
import type { Wording } from '../../../views/words/figures.ts';
import type { Html } from '../render.ts';

export type Tone = 'good' | 'bad' | 'warn' | 'info' | 'plain';

export function sentence(phrase: string): string {
  return `${capitalized(phrase)}.`;
}

export function capitalized(phrase: string): string {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

export function Badge({ tone = 'plain', children }: { tone?: Tone; children?: Child }): Html {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function Notice({ tone, title, children }: { tone: Tone; title: string; children?: Child }): Html {
  return (
    <div class={`notice ${tone}`}>
      <strong>{title}</strong>
      {children}
    </div>
  );
}

interface MessagesProps {
  tone: Tone;
  title: string;
  of: readonly { message: string }[];
}

/** Nothing, when there are no messages. */
export function Messages({ tone, title, of }: MessagesProps): Html | null {
  if (of.length === 0) return null;
  return (
    <Notice tone={tone} title={title}>
      <ul>
        {of.slice(0, MOST_MESSAGES).map(({ message }) => (
          <li>{message}</li>
        ))}
        {of.length > MOST_MESSAGES && <li>And {of.length - MOST_MESSAGES} more.</li>}
      </ul>
    </Notice>
  );
}

/** What could make the figures below it mislead. */
export function Warnings({ of }: Pick<MessagesProps, 'of'>): Html | null {
  return <Messages tone="warn" title="Read this first" of={of} />;
}

export function Terms({ of }: { of: readonly Wording[] }): Html {
  return (
    <dl class="terms">
      {of.map(({ label, meaning }) => (
        <div>
          <dt>{label}</dt>
          <dd>{sentence(meaning)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** In UTC: with no script, the reader's zone is unknown. */
export function When({ at }: { at: string }): Html {
  const [, day, month, year, time] = new Date(at).toUTCString().split(' ');
  return <time datetime={at}>{`${Number(day)} ${month} ${year}, ${time!.slice(0, 5)} UTC`}</time>;
}

export function WhoAndWhen({ of }: { of: { created_by: string; created_at: string } }): Html {
  return (
    <>
      {of.created_by}
      <small>
        <When at={of.created_at} />
      </small>
    </>
  );
}
