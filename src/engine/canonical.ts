import { createHash } from 'node:crypto';
import {
  compareText,
  type Fields,
  type Key,
  type KeyRecord,
  type Run,
  type RunRecord,
  type Stated,
} from './records.ts';
import type { Rules } from './rules.ts';

// The canonical form is the stored format: docs/storage.md describes it, and a test pins it.
export const FORMAT = 1;

const SET_ASIDE = 1;
const INHERITED = 2;
const DECLINED = 4;

type PackedValue = string | [value: string, confidence: number | null, flags?: number];
type PackedRunRecord = [id: string, route: string, failed: 0 | 1, values: PackedValue[][], fields: Fields];
type PackedKeyRecord = [
  id: string,
  route: string | null,
  slots: KeyRecord['slots'],
  traps: KeyRecord['traps'],
  groups: KeyRecord['groups'],
  duplicateOf: string | null,
  inputs: KeyRecord['inputs'],
];

export function fingerprint(canonical: string): string {
  return createHash('sha256').update(canonical).digest('hex');
}

/** 132 bits of SHA-256. Every key record carries one for each input, so they are kept short. */
export function digest(canonical: string): string {
  return createHash('sha256').update(canonical).digest('base64url').slice(0, 22);
}

/** JSON with every object's names in order. */
export function sortedJson(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    typeof part === 'object' && part !== null && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => compareText(a, b)))
      : part,
  );
}

export function writeRun(rules: Rules, run: Run): string {
  return JSON.stringify({ outputs: namesOf(rules.outputs), records: run.map(packRunRecord) });
}

export function writeKey(rules: Rules, key: Key): string {
  const [outputs, groups] = [namesOf(rules.outputs), namesOf(rules.keyGroups)];
  return JSON.stringify({ outputs, groups, records: key.map(packKeyRecord) });
}

export function writeRunRecord(record: RunRecord): string {
  return JSON.stringify(packRunRecord(record));
}

export function writeKeyRecord(record: KeyRecord): string {
  return JSON.stringify(packKeyRecord(record));
}

export function parseRun(canonical: string): Run {
  return (JSON.parse(canonical) as { records: PackedRunRecord[] }).records.map(unpackRunRecord);
}

export function parseKey(canonical: string): Key {
  return (JSON.parse(canonical) as { records: PackedKeyRecord[] }).records.map(unpackKeyRecord);
}

export function parseRunRecord(canonical: string): RunRecord {
  return unpackRunRecord(JSON.parse(canonical));
}

export function parseKeyRecord(canonical: string): KeyRecord {
  return unpackKeyRecord(JSON.parse(canonical));
}

function namesOf(parts: readonly { name: string }[]): string[] {
  return parts.map((part) => part.name);
}

function packRunRecord({ id, route, failed, values, fields }: RunRecord): PackedRunRecord {
  return [id, route, failed ? 1 : 0, values.map((stated) => stated.map(packValue)), fields];
}

function unpackRunRecord(packed: PackedRunRecord): RunRecord {
  const values = packed[3].map((stated) => stated.map(unpackValue));
  return { id: packed[0], route: packed[1], failed: packed[2] === 1, values, fields: packed[4] };
}

function packValue({ value, confidence, applied, inherited, declined }: Stated): PackedValue {
  const flags = (applied ? 0 : SET_ASIDE) | (inherited ? INHERITED : 0) | (declined ? DECLINED : 0);
  if (flags) return [value, confidence, flags];
  return confidence === null ? value : [value, confidence];
}

function unpackValue(packed: PackedValue): Stated {
  const bare = typeof packed === 'string';
  const flags = bare ? 0 : (packed[2] ?? 0);
  return {
    value: bare ? packed : packed[0],
    confidence: bare ? null : packed[1],
    applied: !(flags & SET_ASIDE),
    inherited: Boolean(flags & INHERITED),
    declined: Boolean(flags & DECLINED),
  };
}

function packKeyRecord({ id, route, slots, traps, groups, duplicateOf, inputs }: KeyRecord): PackedKeyRecord {
  return [id, route, slots, traps, groups, duplicateOf, inputs];
}

function unpackKeyRecord([id, route, slots, traps, groups, duplicateOf, inputs]: PackedKeyRecord): KeyRecord {
  return { id, route, slots, traps, groups, duplicateOf, inputs };
}
