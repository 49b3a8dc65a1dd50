import type { Html } from '../render.ts';

/** People who never see JSON read this, so a list is written with commas, and an object names its parts. */
export function inWords(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (typeof value !== 'object') return String(value);
  if (Array.isArray(value)) return value.map(inWords).join(value.some(isRow) ? '\n' : ', ');
  if ('any_of' in value) return `one of ${inWords(value.any_of)}`;
  const parts = Object.entries(value).map(([name, part]) => [name, inWords(part)]);
  return parts.flatMap(([name, part]) => (part ? `${name}: ${part}` : [])).join('; ');
}

export function ValueText({ of, tone }: { of: unknown; tone?: 'good' | 'bad' }): Html {
  const text = inWords(of);
  return text === '' ? <span class="muted">nothing</span> : <span class={`value ${tone ?? ''}`}>{text}</span>;
}

export function InputText({ of }: { of: unknown }): Html {
  if (of === null) return <p class="muted">No input is kept for this record.</p>;
  const lines = isRow(of) ? Object.entries(of).map(([name, part]) => `${name}: ${inWords(part)}`) : [inWords(of)];
  return (
    <div class="input" tabindex={0}>
      {lines.join('\n\n')}
    </div>
  );
}

function isRow(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !('any_of' in value);
}
