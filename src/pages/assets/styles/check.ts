export const CHECK_STYLES = `
.check .input { max-height: 45vh; font-size: 1rem; }
.check .terms dd { color: var(--ink); font-size: 1rem; }
.check textarea { font: inherit; white-space: pre-wrap; }
.verdicts { display: grid; grid-template-columns: 1fr 1fr; gap: 0.6rem; }
.verdicts > form { display: contents; }
.verdicts > details { grid-column: 1 / -1; }
.verdict {
  display: block; width: 100%; padding: 0.8rem; border: 1px solid var(--tone); border-radius: 8px;
  background: var(--wash); color: var(--tone); font-size: 1rem; font-weight: 600; text-align: center;
}
kbd { margin-left: 0.4rem; padding: 0 0.35rem; border: 1px solid; border-radius: 4px; font: inherit; font-size: 0.75rem; }
progress { width: 100%; height: 0.6rem; accent-color: var(--accent); }
@media (hover: none) {
  kbd { display: none; }
}
@media (max-width: 44rem) {
  .check textarea { font-size: 1rem; }
}
`;
