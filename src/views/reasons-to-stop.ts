import { isKeyConflict } from '../engine/report/usable.ts';
import type { Message } from '../engine/schemas/figures.ts';
import type { Report } from '../engine/schemas/report.ts';

/** A run that was no fair test never passes, even when the config sets no release check. */
export function reasonsToStop({ release, warnings }: Report): Message[] {
  const unusable = warnings.filter((warning) => warning.code === 'outage' || isKeyConflict(warning));
  return [...warnings.filter(({ code }) => code === 'discarded_run'), ...(release?.reasons ?? unusable)];
}
