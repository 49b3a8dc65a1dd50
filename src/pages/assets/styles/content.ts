export const CONTENT_STYLES = `
.card, .tile { background: var(--card); border: 1px solid var(--line); border-radius: 12px; padding: 1.4rem 1.5rem; }
.card > h2 + .lead { margin-top: -0.75rem; }
.empty { justify-items: center; text-align: center; padding-block: 3rem; gap: 0.7rem; }
.empty p { max-width: 34rem; color: var(--muted); }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 14rem), 1fr)); gap: 1rem 1.5rem; }

.good { --tone: var(--good); --wash: var(--good-wash); }
.warn { --tone: var(--warn); --wash: var(--warn-wash); }
.bad { --tone: var(--bad); --wash: var(--bad-wash); }
.info { --tone: var(--accent); --wash: var(--accent-wash); }
.plain { --tone: var(--muted); --wash: var(--sunk); }
.badge {
  display: inline-block; padding: 0.08rem 0.55rem; border-radius: 1rem; white-space: nowrap;
  background: var(--wash); color: var(--tone); font-size: 0.78rem; font-weight: 560;
}
.badges { display: inline-flex; flex-wrap: wrap; gap: 0.3rem; }
.badges:empty { display: none; }
h2 > .badge:only-child { padding: 0; background: none; font: inherit; font-size: 2rem; line-height: 1; letter-spacing: -0.02em; }
:is(h2, h3) > a { color: inherit; text-decoration-color: var(--edge); }
.notice { display: grid; gap: 0.3rem; padding: 0.9rem 1.5rem; border-radius: 12px; background: var(--wash); }
.notice > strong { color: var(--tone); }

summary { width: fit-content; color: var(--accent); cursor: pointer; font-size: 0.875rem; }
details > .stack { margin-top: 0.8rem; }
details + details { margin-top: -0.4rem; }
.terms { display: grid; gap: 0.4rem; }
.terms > div { display: grid; grid-template-columns: min(11rem, 30%) minmax(0, 1fr); gap: 0 1rem; }
.terms dt { font-weight: 560; }
.terms dd { color: var(--muted); }
.copyable figcaption { margin-bottom: 0.3rem; font-weight: 560; }
.copyable div { display: flex; align-items: start; gap: 0.5rem; }
.copyable code, .input { padding: 0.55rem 0.8rem; border-radius: 8px; background: var(--sunk); white-space: pre-wrap; }
.copyable code { flex: 1; user-select: all; }
.notice .copyable code { background: var(--card); }
.input { align-self: start; max-height: 18rem; overflow: auto; }

.entries { padding: 0; list-style: none; }
.entries > li { display: grid; grid-template-columns: 13rem minmax(0, 1fr) auto; gap: 0.2rem 1.2rem; padding: 0.6rem 2px; }
.entries > li + li { border-top: 1px solid var(--line); }
.entries b { font-weight: 560; }
.entries .badge + .badge { margin-left: 0.3rem; }
.values { display: grid; gap: 0.3rem; padding: 0; list-style: none; }
.value { padding: 0.1rem 0.4rem; margin-left: -0.4rem; border-radius: 6px; white-space: pre-wrap; overflow-wrap: anywhere; }
.value:is(.good, .bad) { background: var(--wash); color: var(--tone); }
.value mark { background: none; color: inherit; font-weight: 700; text-decoration: underline; text-underline-offset: 0.18em; }
.key-records .value { overflow-wrap: break-word; }
.sides table { table-layout: fixed; }
.sides thead th:first-child { width: 20%; }
.condition { padding: 0.15rem 0.7rem; border-radius: 1rem; background: var(--accent-wash); text-decoration: none; }
.condition ~ a:not(.condition) { margin-left: 0.6rem; }
.between { justify-content: space-between; }

.table { overflow-x: auto; margin-inline: -0.6rem; padding-inline: 0.6rem; }
/* With "anywhere", a column could be squeezed narrower than an ordinary word or figure. */
table { width: 100%; border-collapse: collapse; overflow-wrap: break-word; }
table code { overflow-wrap: anywhere; }
th, td { padding: 0.6rem 1.2rem 0.6rem 0; text-align: left; vertical-align: baseline; max-width: 32rem; }
tr > :last-child { padding-right: 2px; }
tr > :first-child { padding-left: 2px; }
thead th { max-width: 16rem; padding-top: 0; color: var(--muted); font-size: 0.8125rem; font-weight: 500; }
tbody tr { border-top: 1px solid var(--line); }
tr:has(:target) { background: var(--warn-wash); box-shadow: -0.6rem 0 var(--warn-wash), 0.6rem 0 var(--warn-wash); }
tr :target { scroll-margin-top: 30vh; }
tbody th { font-weight: 560; max-width: 22rem; }
.right { text-align: right; font-variant-numeric: tabular-nums; }
.right + :not(.right) { padding-left: 1rem; }
td time { white-space: nowrap; }
@media (min-width: 60rem) {
  .runs table { table-layout: fixed; }
  .runs thead .right { width: 8.5rem; }
}

@media (max-width: 44rem) {
  .card, .tile, .notice { padding: 1rem; }
  .terms > div, .entries > li { grid-template-columns: minmax(0, 1fr); }
  thead, td:empty, tbody th:empty { display: none; }
  table, tbody, tbody tr, tbody th { display: block; max-width: none; }
  tbody tr { padding: 0.6rem 0; }
  .table:first-child tr:first-child { border: 0; padding-top: 0; }
  tr > th:first-child, tr > td, .right + :not(.right) { padding: 0.15rem 2px; }
  td { display: grid; grid-template-columns: 6.8rem minmax(0, 1fr); gap: 0.6rem; align-items: baseline; max-width: none; }
  td::before { content: attr(data-label); color: var(--muted); font-size: 0.8125rem; }
  /* A value with a word too long to fit beside its label goes under it. */
  .key-records td:not(:empty) { display: flex; flex-wrap: wrap; row-gap: 0; }
  .key-records td::before { width: 6.8rem; }
  .key-records td > div { flex: 1 1 0; max-width: 100%; }
  .right { text-align: left; }
}
`;
