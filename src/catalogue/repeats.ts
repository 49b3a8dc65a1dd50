import { counts, refuses, type Stage, warns } from './entry.ts';

export const REPEATS = {
  title: 'Repeated runs',
  summary: 'Several runs of one version, and the noise between them.',
  entries: {
    run_retried: counts(
      'A retried upload counts as a second run that agrees perfectly with the first.',
      'The same name and content is one run.',
    ),
    identical_runs: warns(
      'One file posted under two names, or cached answers, make the spread look like 0.',
      'Discard the copy, or turn the cache off.',
    ),
    on_old_key: warns(
      'The noise of a version is quoted, and the key has been corrected since its runs.',
      'Add `key=current`, or run the version again.',
    ),
    too_few_runs: refuses('One run gives a spread of 0.', 'Run the same version again.'),
    runs_not_pooled: counts(
      'Runs of the same records are added together, which narrows the range with no new evidence.',
      'They are never added. Variance gives the number of distinct records that went out.',
    ),
    worst_run_quoted: counts(
      'The luckiest run is the one that gets quoted.',
      'Variance names the worst run as the figure to quote.',
    ),
    sample_deviation: counts(
      'Dividing by the number of runs understates the spread of a few.',
      'The standard deviation divides by one fewer.',
    ),
    flips_listed: counts(
      'Two runs with equal rates seem stable, though they fail on different records.',
      'Variance lists each record whose class or outcome differs.',
    ),
    unusable_runs_left_out: counts(
      "A discarded, unfinished or outage run distorts its version's variance.",
      'It is left out, and `left_out` says why.',
    ),
    discarded_run: warns(
      'A discarded run is quoted as if it stood.',
      'Use another run, or restore it. As a baseline it is refused.',
    ),
  },
} satisfies Stage;
