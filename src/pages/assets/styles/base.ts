export const BASE_STYLES = `
:root {
  color-scheme: light dark;
  --page: #f6f6f4; --card: #fff; --sunk: #f1f1ee; --line: #e2e2dd; --edge: #8b8e98;
  --ink: #1b1d24; --muted: #5d616d;
  --accent: #3b55c4; --accent-soft: #b9c4f1; --accent-wash: #eef1fd; --on-accent: #fff;
  --good: #17663f; --good-wash: #e6f4ec;
  --warn: #805200; --warn-wash: #fcf2da;
  --bad: #ad2a35; --bad-wash: #fcecec;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #121318; --card: #1a1c23; --sunk: #23262f; --line: #2e313c; --edge: #6d7283;
    --ink: #e9eaee; --muted: #a2a7b5;
    --accent: #9aadff; --accent-soft: #44518c; --accent-wash: #212743; --on-accent: #11152b;
    --good: #79d6a3; --good-wash: #172c22;
    --warn: #edc26a; --warn-wash: #302714;
    --bad: #ff9ba1; --bad-wash: #361d21;
  }
}
*, ::before, ::after { box-sizing: border-box; }
[hidden] { display: none !important; }
body {
  margin: 0; background: var(--page); color: var(--ink); overflow-wrap: anywhere; text-wrap: pretty;
  font: 0.9375rem/1.55 Inter, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif;
}
h1, h2, h3, p, ul, ol, dl, dd, figure, pre { margin: 0; }
h1 { font-size: 1.7rem; line-height: 1.2; letter-spacing: -0.02em; font-weight: 650; }
h2 { font-size: 1.1rem; letter-spacing: -0.01em; font-weight: 620; }
h3 { font-size: 0.9375rem; font-weight: 600; }
b, strong { font-weight: 620; }
ul, ol { padding-left: 1.2rem; }
a { color: var(--accent); text-underline-offset: 0.18em; text-decoration-thickness: 1px; }
code, pre, textarea { font: 0.85rem/1.5 ui-monospace, "SF Mono", Menlo, Consolas, monospace; }
small { display: block; font-size: 0.8125rem; font-weight: 400; color: var(--muted); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.muted, .lead { color: var(--muted); }
.skip { position: absolute; top: -4rem; left: 1rem; padding: 0.5rem 1rem; background: var(--card); }
.skip:focus { top: 0.5rem; }

.masthead { background: var(--card); border-bottom: 1px solid var(--line); }
.masthead > *, main { max-width: 68rem; margin: 0 auto; padding: 0.7rem 1.5rem; }
.masthead > *, .masthead form, .brand { display: flex; align-items: center; gap: 0.25rem 1.4rem; }
.masthead > * { flex-wrap: wrap; }
.masthead a, .masthead .plain { color: var(--muted); text-decoration: none; }
.masthead a:hover, .masthead .plain:hover { color: var(--ink); }
.masthead form { margin-left: auto; gap: 0.8rem; }
.masthead .brand { gap: 0.55rem; color: var(--ink); font-weight: 650; font-size: 1.05rem; }
.brand img { width: 1.5rem; height: 1.5rem; }
.who { max-width: 12rem; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }

main, .stack, .card { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; align-content: start; }
main { padding-block: 1.8rem 4rem; }
main.narrow { max-width: 32rem; padding-top: 4rem; }
.heading { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: end; gap: 0.8rem 2rem; }
.heading .lead { margin-top: 0.4rem; }
.trail { margin-bottom: 0.3rem; font-size: 0.875rem; }
.trail a { color: var(--muted); text-decoration: none; }
.trail a:hover { text-decoration: underline; }
.trail a::after { content: "/" / ""; display: inline-block; margin: 0 0.5rem; color: var(--edge); }
.tabs { display: flex; flex-wrap: wrap; gap: 0 1.5rem; border-bottom: 1px solid var(--line); margin-bottom: 0.3rem; }
.tabs a { padding: 0.55rem 0; margin-bottom: -1px; color: var(--muted); text-decoration: none; }
.tabs a:hover { color: var(--ink); }
.tabs [aria-current] { color: var(--ink); font-weight: 600; border-bottom: 2px solid var(--accent); }
.actions { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5rem; }

@media (max-width: 44rem) {
  .masthead > *, main { padding-inline: 1rem; }
  .masthead > *, .tabs { column-gap: 0.9rem; font-size: 0.875rem; }
  .roomy { display: none; }
  h1 { font-size: 1.4rem; }
}
@media print {
  body { background: none; }
  .masthead nav, .tabs, .actions, form { display: none; }
  .tile, .plot, tr { break-inside: avoid; }
}
`;
