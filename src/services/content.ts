import { fingerprint, writeRun } from '../engine/canonical.ts';
import { judgeRun } from '../engine/judgment.ts';
import type { Key, Run } from '../engine/records.ts';
import { resultOf } from '../engine/report/result.ts';
import type { Rules } from '../engine/rules.ts';
import type { Content } from '../store/posting.ts';

/** A complete run as it is stored, however it arrived: its canonical form, its fingerprint and its result. */
export function contentOf(rules: Rules, key: Key, run: Run): Content {
  const result = resultOf(rules, judgeRun(rules, key, run));
  const body = writeRun(rules, run);
  return { body, fingerprint: fingerprint(body), result };
}
