export const FIGURE_STYLES = `
svg { overflow: visible; }
svg text { fill: var(--muted); font-size: 0.75rem; }
.track, .span { stroke-width: 6; stroke-linecap: round; }
.track { stroke: var(--sunk); }
.span { stroke: var(--accent-soft); }
.dot { fill: var(--accent); stroke: var(--card); stroke-width: 1.5; }
.range { width: 100%; }
.ruler .track, .ruler .span { stroke-width: 12; }
.rate { display: inline-grid; grid-template-columns: 4.5rem minmax(3rem, 1fr); align-items: center; width: 13rem; max-width: 100%; padding-right: 5px; }
.rate b { font-variant-numeric: tabular-nums; }
.rate small span, .hero b { white-space: nowrap; }
.rate small { grid-column: 1 / -1; }

.hero { grid-template-columns: minmax(0, 1fr) minmax(0, 1.15fr); gap: 1rem 3rem; align-items: center; padding-block: 1.7rem; }
.figure { font-size: 3.6rem; line-height: 1.15; font-weight: 650; letter-spacing: -0.03em; }
.tiles { display: flex; flex-wrap: wrap; gap: 1rem; }
.tile { flex: 1 1 22%; min-width: 0; display: flex; flex-direction: column; gap: 0.25rem; padding: 1rem 1.2rem; }
.tile b { font-size: 1.55rem; line-height: 1.3; letter-spacing: -0.02em; }
.tile .rate { width: auto; grid-template-columns: 1fr; gap: 0.15rem; }
.tile .meaning { font-size: 0.8125rem; color: var(--muted); }
.tile .muted::first-letter { text-transform: uppercase; }
.tile.count { flex-basis: 30%; display: grid; grid-template-columns: 1fr auto; gap: 0 1rem; align-content: start; }
.tile.count b { grid-area: 1 / 2 / 3; }

/* A label is cut by its count of letters, so one of wide letters can still overrun. */
.plot { overflow-x: clip; margin-inline: -1rem; padding-inline: 1rem; }
.plot > svg { display: block; width: calc(100% - 3.75rem); height: 16rem; margin: 1.6rem 1rem 1.8rem 2.75rem; }
.axis-title, .plot figcaption { font-size: 0.8125rem; color: var(--muted); }
.axis-title.x { text-align: center; }
.plot figcaption { display: flex; flex-wrap: wrap; gap: 0.3rem 1.2rem; margin-top: 0.7rem; }
.plot figcaption span { display: flex; align-items: center; gap: 0.35rem; }
.plot figcaption svg { flex: none; }
.grid { stroke: var(--line); }
.guide { stroke: var(--edge); stroke-dasharray: 4 4; }
.trend { stroke: var(--accent); stroke-width: 1.5; }
.band { fill: var(--sunk); opacity: 0.6; }
.dot:is(.good, .warn) { fill: var(--tone); }
.dot.hollow { fill: var(--card); stroke: var(--tone, var(--accent)); stroke-width: 2; }
.dot.ring { fill: none; stroke: var(--good); stroke-width: 2; }
.cross { fill: none; stroke: var(--warn); stroke-width: 2.5; stroke-linecap: round; }
.dot.ink { fill: var(--ink); }
.trend.warn { stroke: var(--tone); }
.span.faint { stroke: var(--line); }
text.label { fill: var(--ink); font-weight: 600; paint-order: stroke; stroke: var(--card); stroke-width: 3; }
@media (max-width: 56rem) {
  .tiles { gap: 0.6rem; }
  .tile { flex-basis: 45%; padding: 0.8rem 1rem; }
  .tile.count { flex-basis: 100%; }
}
@media (max-width: 44rem) {
  .hero { grid-template-columns: minmax(0, 1fr); padding-block: 1rem; }
  .plot > svg { height: 13rem; }
  .plot .span { stroke-width: 3; }
  .plot .dot:not(.ring) { r: 4px; }
}
`;
