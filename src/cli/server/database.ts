import { packagePath } from '../paths.ts';

export interface SqlStatement {
  query: string;
  params: (string | null)[];
}

/** Values stay as the text that Postgres sent: Neon's driver parses them. */
export interface SqlResult {
  fields: { name: string; dataTypeID: number }[];
  rows: (string | null)[][];
  command: string | null;
  rowCount: number | null;
}

/** The bridge needs only this much of a Postgres, which has been migrated by the time that it is opened. */
export interface LocalDatabase {
  /** The id tells one database from another. It holds no secret, and can be part of a file's name. */
  id: string;
  query(statement: SqlStatement): Promise<SqlResult>;
  /** The statements run as one READ COMMITTED transaction. */
  batch(statements: SqlStatement[]): Promise<SqlResult[]>;
  close(): Promise<void>;
}

export const MIGRATIONS: { migrationsFolder: string } = { migrationsFolder: packagePath('drizzle') };

const ERROR_FIELDS = ['message', 'severity', 'code', 'detail', 'hint', 'schema', 'table', 'column', 'constraint'];

export async function oldestTeamId(database: LocalDatabase): Promise<string | undefined> {
  const { rows } = await database.query({ query: 'select id from teams order by position limit 1', params: [] });
  return rows[0]?.[0] ?? undefined;
}

export function keepAsText(text: string): string {
  return text;
}

export function toResult(result: Pick<SqlResult, 'fields' | 'rows'> & Partial<SqlResult>): SqlResult {
  const { fields, rows, command = null, rowCount = null } = result;
  return { fields: fields.map(({ name, dataTypeID }) => ({ name, dataTypeID })), rows, command, rowCount };
}

/** After such an error Postgres carries on. Any other means that it ended the connection, or never answered. */
export function isStatementError(error: unknown): boolean {
  return (error as { severity?: string }).severity === 'ERROR';
}

/** Only Postgres's own errors pass their code on, or a system error such as EPIPE would pass for a SQLSTATE. */
export function errorFields(error: Error): Record<string, unknown> {
  const fields = 'severity' in error ? ERROR_FIELDS : ['message'];
  return Object.fromEntries(fields.map((field) => [field, Reflect.get(error, field)]));
}
