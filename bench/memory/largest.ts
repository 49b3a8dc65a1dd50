import { LIMITS } from '../../src/limits.ts';
import { toXlsx } from '../../test/intake/formats/writers.ts';
import { seeded } from '../simulations/random.ts';
import { asJson, type Body, type Row, SHAPES, tagger, type Workload } from '../workloads.ts';

const JAPANESE = '注文 返金 荷物 遅延 請求書 二重 届かない お願いします'.split(' ');
/** So many records, with about two values in each of these sets, come just under the most values. */
const CSV_RECORDS = 19_500;
const CSV_SETS = ['subject', 'industry', 'region', 'company', 'person', 'place'];
const SETS = ['subject', 'industry', 'region', 'company', 'person'];

/** Workflows at the limits: of the body's size, of records, or of values. */
export const LARGEST: Record<string, () => Workload> = {
  'many outputs': () => atTheLimit((size) => tagger(size, SETS)),
  'many outputs, non-Latin': () => atTheLimit((size) => inJapanese(tagger(size, SETS))),
  'long inputs': () => atTheLimit(SHAPES['long inputs']),
  'long inputs, one non-Latin word': () =>
    atTheLimit((size) => tagger(size, ['subject'], 1200, [...Array(200).fill('parcel'), JAPANESE[0]!])),
  'most values, every one wrong': mostValues,
  'CSV, non-Latin': () => nonLatinCsv(CSV_RECORDS),
  'CSV, non-Latin, no two confidences alike': () =>
    atTheLimit((size) => withExactConfidences(nonLatinCsv(Math.min(size, CSV_RECORDS)))),
  workbook: () => ({ ...SHAPES['one label'](LIMITS.records), encode: asWorkbook }),
};

/** A vocabulary that fills most of what a config may weigh. */
export function withLargeConfig(workload: Workload): Workload {
  const subject = Array.from({ length: 40_000 }, (_, i) => `SUB-${i}`);
  return { ...workload, config: { ...workload.config, allowed_values: { subject } } };
}

function atTheLimit(make: (size: number) => Workload): Workload {
  const { key, run, encode } = make(1000);
  const bytesEach = Math.max(encode(key).bytes.length, encode(run(0)).bytes.length) / 1000;
  return make(Math.min(LIMITS.records, Math.floor((0.98 * LIMITS.bodyBytes) / bytesEach)));
}

function inJapanese(workload: Workload): Workload {
  const translate = (rows: Row[]): Row[] => JSON.parse(JSON.stringify(rows).replace(/"([A-Z])[A-Z]{2}-/g, '"荷$1'));
  return { ...workload, key: translate(workload.key), run: (attempt) => translate(workload.run(attempt)) };
}

function nonLatinCsv(size: number): Workload {
  return { ...inJapanese(tagger(size, CSV_SETS)), encode: SHAPES.CSV(2).encode };
}

/** Records share their equal values, and these have none to share. */
function withExactConfidences(workload: Workload): Workload {
  const random = seeded(1);
  const exact = (name: string, value: unknown) => (name === 'confidence' ? Number(random().toFixed(17)) : value);
  return { ...workload, run: (attempt) => JSON.parse(JSON.stringify(workload.run(attempt), exact)) };
}

function mostValues(): Workload {
  const each = Math.floor(LIMITS.values / LIMITS.records);
  const rows = (prefix: string, more: Row): Row[] =>
    Array.from({ length: LIMITS.records }, (_, id) => ({
      id: `r${id}`,
      ...more,
      tags: Array.from({ length: each }, (_, i) => `${prefix}${(id + i) % 50}`),
    }));
  return {
    config: {
      outputs: { tags: { type: 'set' } },
      routing: { map: { OUT: 'auto' } },
      thresholds: { auto_publish: { tags: 0.5 } },
    },
    key: rows('k', {}),
    run: (attempt) => rows('v', { route: 'OUT', attempt }),
    encode: asJson,
  };
}

function asWorkbook(rows: Row[]): Body {
  const { bytes, contentType } = toXlsx(rows as never);
  return { bytes: new Uint8Array(bytes), type: contentType };
}
