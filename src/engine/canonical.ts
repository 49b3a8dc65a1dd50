import { Buffer } from 'node:buffer';
import { hash } from 'node:crypto';
import { memoize } from './maps.ts';
import {
  compareText,
  type Fields,
  type Key,
  type KeyRecord,
  type Run,
  type RunRecord,
  type Slot,
  type Stated,
} from './records.ts';
import type { Setup } from './setup.ts';

// The canonical form is the stored format: docs/storage.md describes it, and a test pins it. It has a line of JSON
// for each record, so that the packed form of a whole run is never in memory at once.
export const FORMAT = 1;

const LINES_AT_ONCE = 250;
const LONGEST_SHARED = 32;
const DIGEST_LENGTH = 22;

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

export function fingerprint(canonical: string | Buffer): string {
  return hash('sha256', canonical, 'hex');
}

/** A digest is only 132 bits of SHA-256, because every key record carries one for each input. */
export function digest(canonical: string): string {
  return hash('sha256', canonical, 'base64url').slice(0, DIGEST_LENGTH);
}

/** Splits digests that were stored one after another, with nothing between them. */
export function digestsIn(joined: string): string[] {
  return joined.match(new RegExp(`.{${DIGEST_LENGTH}}`, 'g')) ?? [];
}

/** Sorts every object's names, so that the order in which they were sent changes no fingerprint. */
export function sortedJson(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    typeof part === 'object' && part !== null && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => compareText(a, b)))
      : part,
  );
}

export function writeRun(setup: Setup, run: Run): Buffer {
  return Buffer.concat([Buffer.from(JSON.stringify({ outputs: namesOf(setup.outputs) })), ...runLines(run)]);
}

/** Writes the records' lines with no header line before them. */
export function writeRunRecords(run: Run): Buffer {
  return Buffer.concat(runLines(run)).subarray(1);
}

export function writeKey(setup: Setup, key: Key): string {
  const outputs = namesOf(setup.outputs);
  const groups = namesOf(setup.keyGroups);
  return [JSON.stringify({ outputs, groups }), ...key.map(writeKeyRecord)].join('\n');
}

export function writeRunRecord({ id, route, failed, values, fields }: RunRecord): string {
  const packed = values.map((stated) => stated.map(packValue));
  return JSON.stringify([id, route, failed ? 1 : 0, packed, fields] satisfies PackedRunRecord);
}

export function writeKeyRecord({ id, route, slots, traps, groups, duplicateOf, inputs }: KeyRecord): string {
  return JSON.stringify([id, route, slots, traps, groups, duplicateOf, inputs] satisfies PackedKeyRecord);
}

export function recordLines(canonical: string): string[] {
  return canonical.split('\n').slice(1);
}

export function parseRun(canonical: string): Run {
  return parseRunRecords(recordLines(canonical));
}

/** Records share their equal values, which halves the memory that a run of sets takes. */
export function parseRunRecords(lines: readonly string[]): RunRecord[] {
  const bare = memoize((value: string) => stating(value, null, 0));
  const shared = memoize((value: string) => memoize((confidence: number | null) => stating(value, confidence, 0)));
  const unpack = (packed: PackedValue): Stated => {
    if (typeof packed === 'string') return mayRepeat(packed) ? bare(packed) : stating(packed, null, 0);
    return packed.length === 2 ? shared(packed[0])(packed[1]) : stating(packed[0], packed[1], packed[2]!);
  };
  return parseLines(lines, ([id, route, failed, values, fields]: PackedRunRecord) => ({
    id,
    route,
    failed: failed === 1,
    values: values.map((packed) => packed.map(unpack)),
    fields,
  }));
}

/** A key's records share their equal values too, to save memory. */
export function parseKeyRecords(lines: readonly string[]): KeyRecord[] {
  const shared = memoize((text: string) => text);
  const share = (slot: Slot): Slot => (typeof slot === 'string' && mayRepeat(slot) ? shared(slot) : slot);
  return parseLines(lines, ([id, route, slots, traps, groups, duplicateOf, inputs]: PackedKeyRecord) => ({
    id,
    route,
    slots: slots.map((expected) => expected.map(share)),
    traps,
    groups,
    duplicateOf,
    inputs,
  }));
}

/** A longer value is a row or a passage. Looking those up would cost time and save nothing. */
function mayRepeat(value: string): boolean {
  return value.length <= LONGEST_SHARED;
}

/** Parsing many lines in one call is about twice as fast as parsing each by itself. */
function parseLines<Packed, T>(lines: readonly string[], unpack: (packed: Packed) => T): T[] {
  const blocks = inBlocks(lines).map((block): T[] => JSON.parse(`[${block.join()}]`).map(unpack));
  return ([] as T[]).concat(...blocks);
}

/**
 * Gives each line after a line feed, as UTF-8. As text, one non-Latin character would double their size while the run
 * is still held.
 */
function runLines(run: Run): Buffer[] {
  return inBlocks(run).map((block) => Buffer.from(['', ...block.map(writeRunRecord)].join('\n')));
}

function inBlocks<T>(items: readonly T[]): T[][] {
  const length = Math.ceil(items.length / LINES_AT_ONCE);
  return Array.from({ length }, (_, block) => items.slice(block * LINES_AT_ONCE, (block + 1) * LINES_AT_ONCE));
}

function namesOf(parts: readonly { name: string }[]): string[] {
  return parts.map((part) => part.name);
}

function packValue({ value, confidence, applied, inherited, declined }: Stated): PackedValue {
  const flags = (applied ? 0 : SET_ASIDE) | (inherited ? INHERITED : 0) | (declined ? DECLINED : 0);
  if (flags) return [value, confidence, flags];
  return confidence === null ? value : [value, confidence];
}

function stating(value: string, confidence: number | null, flags: number): Stated {
  return {
    value,
    confidence,
    applied: !(flags & SET_ASIDE),
    inherited: Boolean(flags & INHERITED),
    declined: Boolean(flags & DECLINED),
  };
}
