const KiB = 1024;
const MiB = 1024 * KiB;
const GiB = 1024 * MiB;

/** Every limit that a request can meet. Past one, the answer is a quick 413, 422 or 429 that names it. */
export const LIMITS = {
  bodyBytes: 8 * MiB,
  /** Configs, policies, rulings and other bodies that hold no records. */
  settingsBytes: 512 * KiB,
  /** Objects and lists in a body: they cost far more memory than the bytes that spell them. */
  containers: 500_000,
  workbookBytes: 16 * MiB,
  records: 20_000,
  /** A key's answers or a run's content, as sent to the database. With the rest of its query, it fits Neon's 10 MiB. */
  storedBytes: 9 * MiB,
  /** A key or a run that was stored under an earlier, higher limit, and is past today's, can still grow to this. */
  formerStoredBytes: 12 * MiB,
  outputs: 50,
  groups: 20,
  inputFields: 20,
  valuesPerOutput: 200,
  /** In a whole key or run. */
  values: 250_000,
  /** An id, a route name, a value, or another field that a run keeps. */
  textLength: 200,
  /** A value of a text output. */
  longText: 10_000,
  rowFields: 20,
  /** Each sums a square over the key's records: of their rows, times a row's fields, and of their text under min_similarity. */
  rowPairing: 8_000_000,
  similarity: 4_000_000_000,
  keptFields: 50,
  nesting: 32,
  listIndex: 200,
  /** Rows in any one list of a report. A free vocabulary would otherwise make it larger than its run. */
  reportRows: 1_000,
  /** A statement lists this many patterns, of this many of its latest errors, so that any period fits in memory. */
  livePatterns: { listed: 50, errors: 1_000 },
  whatIfRows: 101,
  conditions: 50,
  /** The work of one what-if, sweep or search for suggestions, in looks at one value. That is a few seconds. */
  whatIfWork: 200_000_000,
  runsAtOnce: 20,
  keyGaps: 50_000,
  /** A team's unfinished set-ups in the browser, and how long one is kept after its last change. */
  drafts: 10,
  draftHours: 24,
  rulingsPerBatch: 1_000,
  /** The records of one round, and so the checks of one batch. */
  roundSize: 5_000,
  /** How long a record that was handed to someone to check is kept from everyone else. */
  checkHoldMinutes: 30,
  /** The live records that a request reads at once, unless one alone is larger. */
  livePageBytes: 2 * MiB,
  /** The checked records that one request adds to the key. The rest wait for the next. */
  keyFromChecksBytes: 4 * MiB,
  /** Runs of one workflow that have some of their records, and wait for the rest. */
  runsCollecting: 50,
  /** What a collecting run shows: the ids that it lacks, and its latest refusals. */
  missingListed: 100,
  refusalsKept: 20,
  /** Runs of one workflow that hold only refusals. Older ones are deleted. */
  refusedRunsKept: 20,
  /** After a change of the judging, one request works out this many stored results again, from this much content. */
  runsJudgedAgain: 100,
  bytesJudgedAgain: 24 * MiB,
  /** The lists of changed ids in one page of a key's versions, unless one version alone has more. */
  pageOfChangesBytes: 2 * MiB,
  /** A page of a key's records ends once it has this much input. */
  pageOfInputsBytes: 8 * MiB,
  /** The requests that one isolate works on at once. */
  requestsAtWork: { total: 200, perTeam: 20 },
  /** How many more can wait their turn, which makes a team's share the largest burst. */
  requestsWaiting: { total: 4_000, perTeam: 2_000 },
  /** Bodies that have begun to arrive. A team's share and its one largest body still leave room for another's. */
  arrivingBytes: { total: 20 * MiB, perTeam: 4 * MiB },
  /** The bodies and stored data that one isolate works on at once, weighed as that many bytes of JSON records. */
  workingBytes: { total: 10 * MiB, perTeam: 1 * MiB },
  /** How long a request may wait its turn, and how long it may take in all. Its sender's time is not counted. */
  waitSeconds: 20,
  answerSeconds: 24,
  /** How long a sender may pause in the middle of a body, and how long it may take over all of it. */
  stallSeconds: 10,
  uploadSeconds: 120,
  requestsPerMinute: 30_000,
  invitationDays: 7,
  /** A workflow's webhooks, how long a receiver has to answer, how long it is tried, and how long that is on record. */
  webhooks: 20,
  webhookSeconds: 10,
  webhookRetryHours: 24,
  deliveriesKeptDays: 7,
} as const;

/** The requests of a burst share one copy of their config, which can be large. This many configs are kept. */
export const SHARED_CONFIGS = 4;

/** A cell costs far more memory than the one byte that can spell it. */
export const TABLE_LIMITS = {
  /** Columns of a table, fields of a form, or names of a record read as cells. */
  columns: 16_384,
  /** Names in a row once flattened columns are put together. Past about this, V8 stores each row as a hash table. */
  fields: 1_000,
  /** Characters in one row of a CSV file. */
  rowLength: MiB,
  /** Rows of a table, blank ones included. */
  rows: 100_000,
  /** Cells of a table, blank ones included. */
  cells: 2_000_000,
  /** Records times named columns. A list or an object in flattened columns counts only the parts that are filled. */
  keptCells: 1_000_000,
  titleRows: 50,
  workbookParts: 1_000,
  /** Excel itself allows 65,490. */
  workbookStyles: 100_000,
} as const;

export function describeBytes(bytes: number): string {
  const [unit, name] = bytes < MiB ? [KiB, 'KiB'] : bytes < GiB ? [MiB, 'MiB'] : [GiB, 'GiB'];
  return `${Number((bytes / unit).toFixed(1))} ${name}`;
}
