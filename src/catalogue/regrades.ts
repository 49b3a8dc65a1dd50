import { counts, refuses, type Stage, warns } from './entry.ts';

export const REGRADES = {
  title: 'Grading again',
  summary: 'An earlier run, on another key or config.',
  entries: {
    old_figures_stay: counts(
      'A new key or config rewrites the figures of past runs.',
      'A run keeps its own key and config, unless a request names others.',
    ),
    key_frozen_after_run: warns(
      "A key written with a run's answers in view flatters that run.",
      'Confirm with a fresh run.',
    ),
    routes_kept: warns(
      "Under `routing.by`, a run that is regraded after the threshold changed seems to show the new threshold's figures.",
      'It keeps the routes and the gate that it was posted under. Post it again under another name, or ask a what-if.',
    ),
    other_records: refuses(
      'A run is regraded on a key with other records or inputs than it saw.',
      'Run the workflow on that key.',
    ),
  },
} satisfies Stage;
