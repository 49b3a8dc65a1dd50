import type { Child } from 'hono/jsx';
import type { Html } from '../render.ts';
import { Notice } from './sections.tsx';

export function Copyable({ label, text }: { label: string; text: string }): Html {
  return (
    <figure class="copyable">
      <figcaption>{label}</figcaption>
      <div>
        <code>{text}</code>
        <button type="button" hidden aria-live="polite">
          Copy
        </button>
      </div>
    </figure>
  );
}

export function ShownOnce({ children }: { children?: Child }): Html {
  return (
    <Notice tone="good" title="Copy it now: it is not shown again">
      {children}
    </Notice>
  );
}
