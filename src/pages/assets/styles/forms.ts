export const FORM_STYLES = `
button, .button, input, select { font: inherit; }
button, .button, ::file-selector-button {
  display: inline-block; padding: 0.42rem 0.95rem; border: 1px solid var(--line); border-radius: 8px;
  background: var(--card); color: var(--ink); font-weight: 550; text-decoration: none; white-space: nowrap; cursor: pointer;
}
button:hover, .button:hover { border-color: var(--edge); }
.primary { background: var(--accent); border-color: var(--accent); color: var(--on-accent); }
.danger { color: var(--bad); border-color: currentColor; }
button.plain { padding: 0; border: 0; background: none; font-weight: 400; }
::file-selector-button { margin-right: 0.8rem; background: var(--sunk); font: inherit; }

.field { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.25rem; align-content: start; }
.field > label, legend { padding: 0; font-weight: 560; }
input:not([type="checkbox"], [type="radio"], [type="file"]), select, textarea {
  width: 100%; max-width: 28rem; min-height: 2.4rem; padding: 0.42rem 0.65rem; border: 1px solid var(--edge); border-radius: 8px;
  background: var(--card); color: var(--ink);
}
.field select { padding-right: 1.4rem; text-overflow: ellipsis; }
textarea { max-width: none; resize: vertical; white-space: pre; }
input[type="file"] { max-width: 100%; color: var(--muted); }
fieldset { display: grid; gap: 0.5rem; min-width: 0; margin: 0; padding: 0; border: 0; }
legend { margin-bottom: 0.4rem; }
.choice { display: flex; align-items: baseline; gap: 0.45rem; width: fit-content; cursor: pointer; }
.choice input { flex: none; margin: 0; accent-color: var(--accent); translate: 0 0.12rem; }
.choices { display: flex; flex-wrap: wrap; gap: 0.4rem 1.1rem; }
.choices.explained { flex-direction: column; }
.file, .gap { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.5rem; }
.gap + .gap { padding-top: 1rem; border-top: 1px solid var(--line); }
.sticky { position: sticky; bottom: 0; padding: 0.7rem 0; background: var(--page); box-shadow: 0 -1px var(--line); }
html { scroll-padding-bottom: 5rem; }
.inline { display: flex; flex-wrap: wrap; align-items: end; gap: 0.8rem; }
.inline .field { flex: 1 1 9rem; max-width: 16rem; }
.grid-row { display: grid; grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr)); gap: 0.3rem; max-width: 48rem; }
.steps { display: flex; flex-wrap: wrap; gap: 0.3rem 2.2rem; color: var(--muted); }
.steps [aria-current] { color: var(--accent); font-weight: 620; }

@media (max-width: 44rem) {
  input, select, textarea { font-size: 1rem; }
  .choices { row-gap: 0.6rem; }
}
`;
