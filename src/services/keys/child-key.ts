import { Buffer } from 'node:buffer';
import { fingerprint, writeKey } from '../../engine/canonical.ts';
import { keyReading } from '../../engine/reading.ts';
import type { Key } from '../../engine/records.ts';
import type { Setup } from '../../engine/setup.ts';
import { LIMITS } from '../../limits.ts';
import type { KeyContent, NewKeyVersion } from '../../store/keys.ts';
import type { CurrentKey } from '../../store/workflows.ts';
import type { WorkflowContext } from '../context.ts';
import { tooLargeToStore } from '../refusals.ts';

/** A key in its canonical form. */
export interface WrittenKey extends KeyContent, Pick<NewKeyVersion, 'fingerprint' | 'size' | 'reading'> {}

export function writtenKey(setup: Setup, key: Key): WrittenKey {
  const body = writeKey(setup, key);
  const size = Buffer.byteLength(body);
  if (size > LIMITS.storedBytes) throw tooLargeToStore('key');
  return { key, body, size, fingerprint: fingerprint(body), reading: keyReading(setup) };
}

/** The version that follows the current one. */
export function childVersion(
  { workflow, caller }: WorkflowContext,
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
