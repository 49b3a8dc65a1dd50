import Papa from 'papaparse';
import type { Config } from '../src/engine/schemas/config.ts';
import { type Random, seeded } from './simulations/random.ts';

export interface Body {
  bytes: Uint8Array<ArrayBuffer>;
  type: string;
}

export type Row = Record<string, unknown>;

/** A generated workflow. Each attempt is another run of it, so no two posts store the same content. */
export interface Workload {
  config: Config;
  key: Row[];
  run(attempt: number): Row[];
  encode(rows: Row[]): Body;
}

const ROUTING = { gold_field: 'expected_route', map: { PUBLISH: 'auto', REVIEW: 'review', DROP: 'block' } } as const;
const SETS = ['subject', 'industry', 'region', 'company'];
const LABELS = ['billing', 'bug', 'delivery', 'login', 'refund', 'other'];
const WORDS = 'the a parcel order late refund please account since week invoice never arrived twice charged'.split(' ');

export const SHAPES = {
  'many outputs': (size: number): Workload => tagger(size, SETS),
  'one label': classifier,
  'long inputs': (size: number): Workload => tagger(size, ['subject'], 1200),
  CSV: (size: number): Workload => ({ ...tagger(size, SETS), encode: asCsv }),
};
export type Shape = keyof typeof SHAPES;

export function asJson(value: unknown): Body {
  return { bytes: new TextEncoder().encode(JSON.stringify(value)), type: 'application/json' };
}

/** Sets with confidences, a gate and a floor. With an input length, the key and the run both carry the text. */
export function tagger(size: number, sets: string[], inputLength = 0, words = WORDS): Workload {
  const random = seeded(size);
  const key = idsOf(size).map((id) => ({
    id,
    expected_route: random() < 0.85 ? 'PUBLISH' : 'REVIEW',
    trap: `trap-${below(random, 12)}`,
    ...Object.fromEntries(sets.map((set) => [set, [...new Set([tag(random, set), tag(random, set)])]])),
    ...(inputLength > 0 && { text: prose(random, inputLength, words) }),
  }));
  return {
    config: {
      outputs: Object.fromEntries(sets.map((set) => [set, { type: 'set', rejected_field: `${set}_aside` }])),
      routing: ROUTING,
      trap_field: 'trap',
      groups: { channel: { field: 'channel', from: 'predictions' } },
      thresholds: { auto_publish: { [sets[0]!]: 0.8 }, floor: 0.6 },
      release: { max_silent_error_rate: 0.1 },
      ...(inputLength > 0 && { input_field: 'text' }),
    },
    key,
    run(attempt) {
      const random = seeded(size + attempt + 1);
      return key.map((answer: Row) => {
        const values = sets.map((set) => stateTags(random, set, answer[set] as string[]));
        return {
          id: answer.id,
          route: values[0]!.some((stated) => stated.confidence >= 0.8) ? 'PUBLISH' : 'REVIEW',
          channel: random() < 0.5 ? 'web' : 'feed',
          ...Object.fromEntries(sets.map((set, i) => [set, values[i]])),
          ...(inputLength > 0 && { text: answer.text }),
        };
      });
    },
    encode: asJson,
  };
}

function classifier(size: number): Workload {
  const random = seeded(size);
  const key = idsOf(size).map((id) => ({ id, expected_route: 'PUBLISH', kind: LABELS[below(random, LABELS.length)] }));
  return {
    config: {
      outputs: { kind: { type: 'label', labels: LABELS, confidence_field: 'confidence' } },
      routing: ROUTING,
      thresholds: { auto_publish: { kind: 0.8 } },
    },
    key,
    run(attempt) {
      const random = seeded(size + attempt + 1);
      return key.map(({ id, kind }) => {
        const confidence = confidenceFrom(random, 0.6);
        const stated = random() < 0.9 ? kind : LABELS[below(random, LABELS.length)];
        return { id, route: confidence >= 0.8 ? 'PUBLISH' : 'REVIEW', kind: stated, confidence };
      });
    },
    encode: asJson,
  };
}

function stateTags(random: Random, set: string, expected: string[]) {
  return expected.map((right) => {
    const value = random() < 0.015 ? tag(random, set) : right;
    if (random() < 0.015) return { value, confidence: 0.55, applied: false };
    return { value, confidence: confidenceFrom(random, 0.6) };
  });
}

function asCsv(rows: Row[]): Body {
  const cell = (values: (string | Row)[]): string =>
    values.map((stated) => (typeof stated === 'string' ? stated : `${stated.value}@${stated.confidence}`)).join(' | ');
  const flat = rows.map((row) =>
    Object.fromEntries(
      Object.entries(row).flatMap(([name, value]) =>
        Array.isArray(value)
          ? [
              [name, cell(value.filter((stated) => stated.applied !== false))],
              [`${name}_aside`, cell(value.filter((stated) => stated.applied === false))],
            ]
          : [[name, value]],
      ),
    ),
  );
  return { bytes: new TextEncoder().encode(Papa.unparse(flat)), type: 'text/csv' };
}

function idsOf(size: number): string[] {
  return Array.from({ length: size }, (_, i) => `doc-${i + 1}`);
}

function tag(random: Random, set: string): string {
  return `${set.slice(0, 3).toUpperCase()}-${below(random, 25)}`;
}

function confidenceFrom(random: Random, lowest: number): number {
  return Math.round((lowest + (1 - lowest) * random()) * 100) / 100;
}

function prose(random: Random, length: number, words: string[]): string {
  let text = '';
  while (text.length < length) text += `${words[below(random, words.length)]} `;
  return text.slice(0, length).trim();
}

function below(random: Random, limit: number): number {
  return Math.floor(random() * limit);
}
