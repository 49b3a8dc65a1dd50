import type { Html } from '../render.ts';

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
