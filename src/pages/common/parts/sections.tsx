import type { Child } from 'hono/jsx';
import type { Wording } from '../../../views/document/blocks.ts';
import { sentence, type Tone } from '../../../views/document/inline.ts';
import type { Html } from '../render.ts';

export type Link = readonly [label: string, href: string];

interface HeadingProps {
  title: string;
  trail?: readonly Link[];
  lead?: Child;
  children?: Child;
}

export function Heading({ title, trail = [], lead, children }: HeadingProps): Html {
  return (
    <header class="heading">
      <div>
        {trail.length > 0 && (
          <nav class="trail" aria-label="Breadcrumb">
            {trail.map(([label, href]) => (
              <a href={href}>{label}</a>
            ))}
          </nav>
        )}
        <h1>{title}</h1>
        {lead && <p class="lead">{lead}</p>}
      </div>
      {children && <div class="actions">{children}</div>}
    </header>
  );
}

export function Tabs({ label, links, current }: { label: string; links: readonly Link[]; current: string }): Html {
  return (
    <nav class="tabs" aria-label={label}>
      {links.map(([name, href]) => (
        <a href={href} aria-current={name === current ? 'page' : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}

export function Card({ title, lead, children }: { title?: Child; lead?: Child; children?: Child }): Html {
  return (
    <section class="card">
      {title && <h2>{title}</h2>}
      {lead && <p class="lead">{lead}</p>}
      {children}
    </section>
  );
}

export function Fold({ title, open, children }: { title: string; open?: boolean; children?: Child }): Html {
  return (
    <details open={open}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function Notice({ tone, title, children }: { tone: Tone; title: string; children?: Child }): Html {
  return (
    <div class={`notice ${tone}`}>
      <strong>{title}</strong>
      {children}
    </div>
  );
}

export function Bullets({ of }: { of: readonly Child[] }): Html {
  return (
    <ul>
      {of.map((item) => (
        <li>{item}</li>
      ))}
    </ul>
  );
}

export function Terms({ of }: { of: readonly Wording[] }): Html {
  return <NamedValues of={of.map(({ label, meaning }) => [label, sentence(meaning)])} />;
}

export function NamedValues({ of }: { of: readonly (readonly [name: string, value: Child])[] }): Html {
  return (
    <dl class="terms">
      {of.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function LinkButton({ to, primary, children }: { to: string; primary?: boolean; children?: Child }): Html {
  return (
    <a class={primary ? 'button primary' : 'button'} href={to}>
      {children}
    </a>
  );
}

/** An empty page says why it is empty, and offers the step that would fill it. */
export function Empty({ title, next, children }: { title: string; next?: Link | false; children?: Child }): Html {
  return (
    <section class="card empty">
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {next && (
        <LinkButton to={next[1]} primary>
          {next[0]}
        </LinkButton>
      )}
    </section>
  );
}

export interface PageLinks {
  first?: string;
  next?: string;
}

export function Pager({ first, next }: PageLinks): Html | null {
  if (!first && !next) return null;
  return (
    <nav class="actions" aria-label="Pages">
      {first && <LinkButton to={first}>First page</LinkButton>}
      {next && (
        <a class="button" href={next} rel="next">
          Next page
        </a>
      )}
    </nav>
  );
}
