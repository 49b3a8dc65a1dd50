import { parseKey, parseRun } from '../engine/canonical.ts';
import { memoizeLatest } from '../engine/maps.ts';
import type { Key, Run } from '../engine/records.ts';
import { compileSetup, type Setup } from '../engine/setup.ts';
import { SHARED_CONFIGS } from '../limits.ts';
import { type BodyKind, findBody } from '../store/bodies.ts';
import type { Database } from '../store/database.ts';
import { noSuch } from './refusals.ts';

/** Keys never change, and every post and report needs one, so the latest few stay parsed. */
const CACHED_BYTES = 3 * 1024 * 1024;
const parsedKeys = new Map<string, { key: Key; bytes: number }>();

/** A workflow, with its current config where that is at hand. */
export interface Source {
  db: Database;
  workflow: { id: string; config?: string; configBody?: string };
}

/** The requests of a burst share one compiled config. A copy each of a large one would overfill the heap. */
export const setupFrom: (configBody: string) => Setup = memoizeLatest(
  (configBody) => compileSetup(JSON.parse(configBody)),
  SHARED_CONFIGS,
);

export async function loadSetup(source: Source, fingerprint: string): Promise<Setup> {
  const { config, configBody } = source.workflow;
  return setupFrom(fingerprint === config ? configBody! : await loadBody(source, 'config', fingerprint));
}

export async function loadRecords(source: Source, fingerprint: string): Promise<Run> {
  return parseRun(await loadBody(source, 'content', fingerprint));
}

export async function loadKey(source: Source, fingerprint: string): Promise<Key> {
  const place = placeOf(source, fingerprint);
  let entry = parsedKeys.get(place);
  if (!entry) {
    const text = await loadBody(source, 'key', fingerprint);
    entry = { key: parseKey(text), bytes: text.length };
  }
  remember(place, entry);
  return entry.key;
}

export function isKeyAtHand(source: Source, fingerprint: string): boolean {
  return parsedKeys.has(placeOf(source, fingerprint));
}

async function loadBody({ db, workflow }: Source, kind: BodyKind, fingerprint: string): Promise<string> {
  const body = await findBody(db, kind, workflow.id, fingerprint);
  if (body === undefined) throw noSuch(kind === 'content' ? 'run with the fingerprint' : kind, fingerprint);
  return body;
}

function placeOf({ workflow }: Source, fingerprint: string): string {
  return `${workflow.id}/${fingerprint}`;
}

function remember(place: string, entry: { key: Key; bytes: number }): void {
  if (entry.bytes > CACHED_BYTES) return;
  parsedKeys.delete(place);
  parsedKeys.set(place, entry);
  let excess = -CACHED_BYTES;
  for (const { bytes } of parsedKeys.values()) excess += bytes;
  for (const [oldest, { bytes }] of parsedKeys) {
    if (excess <= 0) break;
    parsedKeys.delete(oldest);
    excess -= bytes;
  }
}
