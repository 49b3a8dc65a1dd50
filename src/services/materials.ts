import { LRUCache } from 'lru-cache';
import { parseKeyRecords, parseRun } from '../engine/canonical.ts';
import { compileSetup } from '../engine/compile-setup.ts';
import { memoizeLatest } from '../engine/maps.ts';
import { byId, type Key, type Run } from '../engine/records.ts';
import type { Setup } from '../engine/setup.ts';
import { SHARED_CONFIGS } from '../limits.ts';
import { noSuch } from '../refusal.ts';
import { type BodyKind, findBody } from '../store/bodies.ts';
import type { Database } from '../store/database.ts';
import { findKeyLines } from '../store/key-records.ts';

/** Keys never change, and every post and report needs one, so the latest few stay parsed. */
const CACHED_BYTES = 5 * 1024 * 1024;
const parsedKeys = new LRUCache<string, Key>({ maxSize: CACHED_BYTES });

/** Once it is parsed, a record takes at least this much besides its text. */
const BYTES_PER_RECORD = 100;

type KeySize = { fingerprint: string; size: number; records: number };

/** The current config may be left out, and is then fetched like any other. */
export interface WorkflowSource {
  db: Database;
  workflow: { id: string; config?: string; configBody?: string };
}

/** The requests of a burst share one compiled config. A copy each of a large one would overfill the heap. */
export const setupFrom: (configBody: string) => Setup = memoizeLatest(
  (configBody) => compileSetup(JSON.parse(configBody)),
  SHARED_CONFIGS,
);

export async function loadSetup(source: WorkflowSource, fingerprint: string): Promise<Setup> {
  const { config, configBody } = source.workflow;
  return setupFrom(fingerprint === config ? configBody! : await loadBody(source, 'config', fingerprint));
}

export async function loadRecords(source: WorkflowSource, fingerprint: string): Promise<Run> {
  return parseRun(await loadBody(source, 'content', fingerprint));
}

export async function loadKey(source: WorkflowSource, fingerprint: string): Promise<Key> {
  const cached = parsedKeys.get(nameInCache(source, fingerprint));
  if (cached) return cached;
  const lines = await findKeyLines(source.db, { workflowId: source.workflow.id, key: fingerprint });
  if (lines === undefined) throw noSuch('key', fingerprint);
  const key = parseKeyRecords(lines.split('\n')).sort(byId);
  rememberKey(source, { fingerprint, size: lines.length, records: key.length }, key);
  return key;
}

export function rememberKey(source: WorkflowSource, version: KeySize, key: Key): void {
  parsedKeys.set(nameInCache(source, version.fingerprint), key, { size: sizeInCache(version) });
}

/** Loads a key before it is needed, unless it is too large to stay in the cache. */
export async function preloadKey(source: WorkflowSource, version: KeySize): Promise<void> {
  if (sizeInCache(version) <= CACHED_BYTES) await loadKey(source, version.fingerprint);
}

export function isKeyCached(source: WorkflowSource, fingerprint: string): boolean {
  return parsedKeys.has(nameInCache(source, fingerprint));
}

async function loadBody({ db, workflow }: WorkflowSource, kind: BodyKind, fingerprint: string): Promise<string> {
  const body = await findBody(db, kind, workflow.id, fingerprint);
  if (body === undefined) throw noSuch(kind === 'content' ? 'run with the fingerprint' : kind, fingerprint);
  return body;
}

function nameInCache({ workflow }: WorkflowSource, fingerprint: string): string {
  return `${workflow.id}/${fingerprint}`;
}

function sizeInCache({ size, records }: KeySize): number {
  return size + BYTES_PER_RECORD * records;
}
