/** The kind of fault decides whether a query is sent again, and what the caller is told. */
export type DatabaseFault =
  /** Neon turned it away unread, because queries were coming too fast. */
  | 'busy'
  /** No answer came, so it may or may not have been carried out. */
  | 'unreachable'
  | 'login_refused'
  | 'not_migrated'
  | 'full'
  | 'request_too_large'
  | 'reply_too_large'
  /** Postgres refused this one statement, as for a duplicate. */
  | 'statement_refused';

/** Neon's proxy can answer in place of Postgres. The driver would drop that answer's status, so this error keeps it. */
export class ProxyError extends Error {
  readonly status: number;

  constructor(status: number, body: string) {
    super(body);
    this.status = status;
  }
}

/** The first pattern that matches the SQLSTATE gives the fault. */
const FAULTS_BY_STATE: [RegExp, DatabaseFault][] = [
  [/^53100/, 'full'],
  // These mean a wrong password, an unknown database, or a role without the rights.
  [/^(28|3D000|42501)/, 'login_refused'],
  // These mean an unknown schema, table or column.
  [/^(3F000|42P01|42703)/, 'not_migrated'],
  // These mean a lost connection, exhausted resources, a shutdown, or a rollback to break a deadlock.
  [/^(08|53|57|40)/, 'unreachable'],
];

/** A driver's error holds the SQL and its parameters, which may be users' records. Only these facts are kept of it. */
export class DatabaseError extends Error {
  readonly fault: DatabaseFault;
  readonly sqlState: string | undefined;
  /** Only an error from Neon's proxy has an HTTP status. */
  readonly status: number | undefined;

  constructor(thrown: unknown) {
    super('The database did not carry out a query.');
    const error: Error & { code?: unknown } = innermost(thrown as Error);
    this.sqlState = /^[0-9A-Z]{2}[0-9P][0-9A-Z]{2}$/.exec(`${error.code}`)?.[0];
    this.status = error instanceof ProxyError ? error.status : undefined;
    this.fault = this.sqlState ? faultOfState(this.sqlState) : faultOfAnswer(this.status, error.message);
  }

  /** The same query may well succeed a moment later. */
  get isTransient(): boolean {
    return this.fault === 'busy' || this.fault === 'unreachable';
  }

  get isCollision(): boolean {
    return this.sqlState === '23505';
  }

  /** The workflow or run that the write belonged to was deleted while it was under way. */
  get isOrphaned(): boolean {
    return this.sqlState === '23503';
  }
}

/** Drizzle wraps the driver's error as its `cause`, and the driver wraps a failed fetch as its `sourceError`. */
function innermost(error: Error & { sourceError?: unknown }): Error {
  const inner = error.cause ?? error.sourceError;
  return inner instanceof Error ? innermost(inner) : error;
}

function faultOfState(sqlState: string): DatabaseFault {
  return FAULTS_BY_STATE.find(([pattern]) => pattern.test(sqlState))?.[1] ?? 'statement_refused';
}

/** Neon gives a wrong password and its rate limit no code or status of their own, so only the words tell them apart. */
function faultOfAnswer(status: number | undefined, message: string): DatabaseFault {
  if (status === 413) return 'request_too_large';
  if (status === 507) return 'reply_too_large';
  if (status === 429 || /too many (connection|request)|rate limit/i.test(message)) return 'busy';
  return /password|authentication|connection string/i.test(message) ? 'login_refused' : 'unreachable';
}
