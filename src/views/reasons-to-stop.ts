import type { Message } from '../engine/schemas/figures.ts';
import type { Report } from '../engine/schemas/report.ts';

/** A discarded run or an outage was no fair test, so it never passes, even when the config sets no release check. */
export function reasonsToStop({ release, warnings }: Report): Message[] {
  const warned = (wanted: string): Message[] => warnings.filter(({ code }) => code === wanted);
  return [...warned('discarded_run'), ...(release ? release.reasons : warned('outage'))];
}
