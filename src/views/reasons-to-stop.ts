import type { Message } from '../engine/schemas/figures.ts';
import type { Report } from '../engine/schemas/report.ts';

/** An outage never passes, even when the config sets no release check. */
export function reasonsToStop({ release, warnings }: Report): Message[] {
  return release ? release.reasons : warnings.filter(({ code }) => code === 'outage');
}
