import type { Child } from 'hono/jsx';
import { notice } from '../../../views/document/blocks.ts';
import type { Tone } from '../../../views/document/inline.ts';
import { messageList } from '../../../views/sections.ts';
import type { Html } from '../render.ts';
import { Blocks } from './blocks.tsx';

export function Badge({ tone = 'plain', children }: { tone?: Tone; children?: Child }): Html {
  return <span class={`badge ${tone}`}>{children}</span>;
}

interface MessagesProps {
  tone: Tone;
  title: string;
  of: readonly { message: string }[];
}

/** Nothing, when there are no messages. */
export function Messages({ tone, title, of }: MessagesProps): Html {
  return <Blocks of={notice(tone, title, messageList(of))} />;
}

/** What could make the figures below it mislead. */
export function Warnings({ of }: Pick<MessagesProps, 'of'>): Html {
  return <Messages tone="warn" title="Read this first" of={of} />;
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
