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
    other_records: refuses(
      'A run is regraded on a key with other records or inputs than it saw.',
      'Run the workflow on that key.',
    ),
  },
} satisfies Stage;
