import { parseKey } from '../engine/canonical.ts';
import { memoizeLatest } from '../engine/maps.ts';
import type { Key } from '../engine/records.ts';
import { compileSetup, type Setup } from '../engine/setup.ts';
import { SHARED_CONFIGS } from '../limits.ts';
import { type Bodies, loadBodies, type Wanted } from '../store/bodies.ts';
import type { Database } from '../store/database.ts';
import { noSuch } from './refusals.ts';

/** Keys never change, and every post and report needs one, so the latest few stay parsed. */
const CACHED_BYTES = 3 * 1024 * 1024;
const parsedKeys = new Map<string, { key: Key; bytes: number }>();

interface Materials extends Pick<Bodies, 'freezes' | 'ruled'> {
  setup: (fingerprint: string) => Setup;
  key: (fingerprint: string) => Key;
  content: (fingerprint: string) => string;
}

/** A workflow, with its current config where that is at hand. */
export interface Source {
  db: Database;
  workflow: { id: string; config?: string; configBody?: string };
}

/** Fetches what a job needs in one round trip, or in none when all of it is at hand. */
export async function loadMaterials({ db, workflow }: Source, wanted: Wanted): Promise<Materials> {
  const keys = new Map(
    wanted.keys?.map((fingerprint) => [fingerprint, parsedKeys.get(placeOf(workflow, fingerprint))]),
  );
  const { find, freezes, ruled } = await loadBodies(db, workflow.id, {
    ...wanted,
    configs: wanted.configs?.filter((fingerprint) => fingerprint !== workflow.config),
    keys: [...keys.keys()].filter((fingerprint) => !keys.get(fingerprint)),
  });
  const body = (kind: Parameters<typeof find>[0], thing: string, fingerprint: string): string => {
    const found = find(kind, fingerprint);
    if (found === undefined) throw noSuch(thing, fingerprint);
    return found;
  };
  for (const [fingerprint, cached] of keys) {
    const text = cached ? '' : body('keys', 'key', fingerprint);
    const entry = cached ?? { key: parseKey(text), bytes: text.length };
    keys.set(fingerprint, entry);
    remember(placeOf(workflow, fingerprint), entry);
  }
  return {
    setup: (fingerprint) =>
      setupFrom(fingerprint === workflow.config ? workflow.configBody! : body('configs', 'config', fingerprint)),
    key: (fingerprint) => keys.get(fingerprint)!.key,
    content: (fingerprint) => body('contents', 'run with the fingerprint', fingerprint),
    freezes,
    ruled,
  };
}

export async function loadKey(source: Source, fingerprint: string): Promise<Key> {
  return (await loadMaterials(source, { keys: [fingerprint] })).key(fingerprint);
}

export function isKeyAtHand({ workflow }: Source, fingerprint: string): boolean {
  return parsedKeys.has(placeOf(workflow, fingerprint));
}

export const setupFrom: (configBody: string) => Setup = memoizeLatest(
  (configBody) => compileSetup(JSON.parse(configBody)),
  SHARED_CONFIGS,
);

function placeOf(workflow: Source['workflow'], fingerprint: string): string {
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
