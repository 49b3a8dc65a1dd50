/** These are the things that Unseen can do about a way to miscount. */
export const ACTIONS = {
  refuses: { label: 'Refuses', meaning: 'The request fails with this code, and no content is stored.' },
  tidies: { label: 'Tidies', meaning: 'There is only one way to read it. The answer has this code under `notes`.' },
  warns: {
    label: 'Warns',
    meaning: 'The figures are given, with this code under `warnings` (under `notes`, if it holds for every answer).',
  },
  stops: {
    label: 'Stops the release',
    meaning: "The code is among a release check's `reasons`, or a comparison's `regressions`.",
  },
  counts: { label: 'Counts', meaning: 'The mistake is avoided by counting in the stated way. No answer has the code.' },
} as const;

export type Action = keyof typeof ACTIONS;

/** An entry's texts mark code with backticks, and have no other markup. */
interface Entry {
  action: Action;
  /** This says what would go wrong if Unseen did nothing. */
  risk: string;
  /** This gives the remedy or, where nobody has to act, the way that the case is read or counted. */
  outcome: string;
}

export interface Stage {
  title: string;
  summary: string;
  /**
   * Entries are keyed by their code. Users' workflows branch on codes and errors link to them, so one is never renamed.
   */
  entries: Record<string, Entry>;
}

type Writer = (risk: string, outcome: string) => Entry;

function writer(action: Action): Writer {
  return (risk, outcome) => ({ action, risk, outcome });
}

export const refuses: Writer = writer('refuses');
export const tidies: Writer = writer('tidies');
export const warns: Writer = writer('warns');
export const stops: Writer = writer('stops');
export const counts: Writer = writer('counts');
