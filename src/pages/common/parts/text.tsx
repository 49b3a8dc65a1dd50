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

/** With no messages, the title is left out too. */
export function Messages({ tone, title, of }: MessagesProps): Html {
  return <Blocks of={notice(tone, title, messageList(of))} />;
}

export function When({ at }: { at: string }): Html {
  return <time datetime={at}>{readableTime(at)}</time>;
}

export function SmallWhen({ at }: { at: string }): Html {
  return (
    <small>
      <When at={at} />
    </small>
  );
}

/** Times are in UTC because, with no script, the reader's zone is unknown. */
export function readableTime(at: string): string {
  const [, day, month, year, time] = new Date(at).toUTCString().split(' ');
  return `${Number(day)} ${month} ${year}, ${time!.slice(0, 5)} UTC`;
}

export function LastUse({ at }: { at: string | null }): Html {
  return at ? <When at={at} /> : <span class="muted">No use seen</span>;
}

/** Names repeat, so the start of the token's id goes with the name, here and in the list of tokens. */
export function Who({ name, id }: { name: string; id?: string | null }): Html {
  return (
    <>
      {name} {id && <span class="muted">#{id.slice(0, 4)}</span>}
    </>
  );
}

interface Made {
  created_by: string;
  created_by_id?: string | null;
  created_at: string;
}

export function WhoAndWhen({ of }: { of: Made }): Html {
  return (
    <>
      <Who name={of.created_by} id={of.created_by_id} />
      <SmallWhen at={of.created_at} />
    </>
  );
}
