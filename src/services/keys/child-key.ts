import { Buffer } from 'node:buffer';
import { fingerprint, writeKey } from '../../engine/canonical.ts';
import { keyReading } from '../../engine/reading.ts';
import type { Key } from '../../engine/records.ts';
import type { Rules } from '../../engine/rules.ts';
import { LIMITS } from '../../limits.ts';
import type { KeyContent, NewKeyVersion } from '../../store/keys.ts';
import type { CurrentKey } from '../../store/workflows.ts';
import { tooLargeToStore } from '../refusals.ts';
import type { Scope } from '../scope.ts';

/** A key in its canonical form. */
export interface WrittenKey extends KeyContent, Pick<NewKeyVersion, 'fingerprint' | 'size' | 'reading'> {}

export function writtenKey(rules: Rules, key: Key): WrittenKey {
  const body = writeKey(rules, key);
  const size = Buffer.byteLength(body);
  if (size > LIMITS.storedBytes) throw tooLargeToStore('key');
  return { key, body, size, fingerprint: fingerprint(body), reading: keyReading(rules) };
}

/** The version that follows the current one. */
export function childVersion(
  { workflow, caller }: Scope,
  parent: CurrentKey | undefined,
  { key, fingerprint, size, reading }: WrittenKey,
  news: Pick<NewKeyVersion, 'reason' | 'changes' | 'inputSize' | 'notes' | 'warnings'>,
): NewKeyVersion {
  return {
    ...news,
    workflowId: workflow.id,
    sequence: (parent?.sequence ?? 0) + 1,
    fingerprint,
    parent: parent?.fingerprint ?? null,
    config: workflow.config,
    reading,
    records: key.length,
    size,
    createdBy: caller.name,
  };
}
