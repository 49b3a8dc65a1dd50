const KiB = 1024;
const MiB = 1024 * KiB;

/** Every limit that a request can meet. Past one, the answer is a quick 413, 422 or 429 that names it. */
export const LIMITS = {
  bodyBytes: 8 * MiB,
  /** Configs, policies, rulings and other bodies that hold no records. */
  settingsBytes: 512 * KiB,
  /** Objects and lists in a body: they cost far more memory than the bytes that spell them. */
  containers: 500_000,
  workbookBytes: 16 * MiB,
  records: 20_000,
  /** A key's answers or a run's content, as stored. */
  storedBytes: 12 * MiB,
  outputs: 50,
  groups: 20,
  inputFields: 20,
  valuesPerOutput: 200,
  /** In a whole key or run. */
  values: 400_000,
  /** An id, a route name, a value, or another field that a run keeps. */
  textLength: 200,
  keptFields: 50,
  nesting: 32,
  listIndex: 200,
  /** Rows in any one list of a report. A free vocabulary would otherwise make it larger than its run. */
  reportRows: 1_000,
  whatIfRows: 101,
  conditions: 50,
  runsAtOnce: 20,
  keyGaps: 50_000,
  rulingsPerBatch: 1_000,
  requestsPerMinute: 30_000,
} as const;

export function describeBytes(bytes: number): string {
  return bytes < MiB ? `${bytes / KiB} KiB` : `${bytes / MiB} MiB`;
}
