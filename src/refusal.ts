import type { Code } from './catalogue/catalogue.ts';

/** One thing wrong with an upload, and where it is. */
export interface Problem {
  code: Code;
  message: string;
  record?: string;
  row?: number;
  field?: string;
}

export type RefusalStatus = 400 | 401 | 403 | 404 | 408 | 409 | 413 | 415 | 422 | 429 | 500 | 503;

/** A request that we will not carry out. Its message names the cause and the remedy, and is safe to show. */
export class Refusal extends Error {
  readonly status: RefusalStatus;
  readonly code: Code;
  readonly problems: Problems | undefined;

  constructor(status: RefusalStatus, code: Code, detail: string, problems?: Problems) {
    super(detail);
    this.status = status;
    this.code = code;
    this.problems = problems;
  }
}

const LISTED = 100;
const KINDS_IN_DETAIL = 4;
const SPELLED_OUT = 3;
const NAMED = 10;

/** Collects everything wrong with an upload, so that one refusal can name it all. */
export class Problems {
  readonly listed: Problem[] = [];
  count = 0;
  /** The first few of each kind, so that a flood of one kind cannot hide another. */
  readonly #kinds = new Map<Code, { first: Problem[]; count: number }>();

  add(problem: Problem): void {
    if (this.count++ < LISTED) this.listed.push(problem);
    const kind = this.#kinds.get(problem.code) ?? { first: [], count: 0 };
    if (kind.count++ < NAMED) kind.first.push(problem);
    this.#kinds.set(problem.code, kind);
  }

  /** A message for each code, which names the first records that have it. */
  describeKinds(): { code: Code; message: string }[] {
    return [...this.#kinds].map(([code, kind]) => ({ code, message: describeKind(kind.first, kind.count) }));
  }

  /** n8n shows only the detail, so it names the first records and the remedy by itself. */
  refuseIfAny(status: RefusalStatus, lead: string): void {
    const [first] = this.listed;
    if (!first) return;
    const kinds = [...this.#kinds.values()].slice(0, KINDS_IN_DETAIL);
    const others = this.count - kinds.reduce((sum, kind) => sum + kind.count, 0);
    const sentences = [lead, ...kinds.map((kind) => describeKind(kind.first, kind.count))];
    if (others > 0) sentences.push(`There are ${others} more problems of other kinds.`);
    throw new Refusal(status, first.code, sentences.join(' '), this);
  }
}

function describeKind(first: Problem[], count: number): string {
  const placesByMessage = new Map<string, string[]>();
  let named = 0;
  for (const { message, record, row } of first) {
    if (!placesByMessage.has(message) && placesByMessage.size === SPELLED_OUT) continue;
    const place = record ?? (row === undefined ? [] : `Row ${row}`);
    placesByMessage.set(message, (placesByMessage.get(message) ?? []).concat(place));
    named++;
  }
  const sentences = [...placesByMessage].map(([message, places]) =>
    places.length > 0 ? `${[...new Set(places)].join(', ')}: ${message}` : message,
  );
  if (count > named) sentences.push(`(And ${count - named} more like that.)`);
  return sentences.join(' ');
}

export function noSuch(thing: string, name: string): Refusal {
  const detail = `There is no ${thing} ${name}. Check the name, and that the token is this team's.`;
  return new Refusal(404, 'not_found', detail);
}
