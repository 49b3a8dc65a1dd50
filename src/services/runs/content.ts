import { fingerprint, writeRun } from '../../engine/canonical.ts';
import { judgeRun } from '../../engine/judgment.ts';
import type { Key, Run } from '../../engine/records.ts';
import { resultOf } from '../../engine/report/result.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import type { Setup } from '../../engine/setup.ts';
import type { RunContent } from '../../store/posting.ts';

/** A complete run is stored in the same way whether it arrived whole or in parts. */
export function contentOf(setup: Setup, key: Key, run: Run, keyConflicts: Message[] = []): RunContent {
  const result = resultOf(setup, judgeRun(setup, key, run), keyConflicts);
  const body = writeRun(setup, run);
  return { body, fingerprint: fingerprint(body), result };
}
