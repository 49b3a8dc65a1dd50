import { packagePath } from '../paths.ts';

export interface Statement {
  query: string;
  params: (string | null)[];
}

/** Values stay as the text that Postgres sent: Neon's driver parses them. */
export interface Result {
  fields: { name: string; dataTypeID: number }[];
  rows: (string | null)[][];
  command: string | null;
  rowCount: number | null;
}

/** A migrated Postgres, as the bridge needs it. */
export interface Database {
  /** Tells one database from another. It holds no secret, and can be part of a file's name. */
  id: string;
  query(statement: Statement): Promise<Result>;
  /** One READ COMMITTED transaction. */
  batch(statements: Statement[]): Promise<Result[]>;
  close(): Promise<void>;
}

export const MIGRATIONS: { migrationsFolder: string } = { migrationsFolder: packagePath('drizzle') };

const ERROR_FIELDS = ['message', 'severity', 'code', 'detail', 'hint', 'schema', 'table', 'column', 'constraint'];

/** The id of the first team that was made, if there is one. */
export async function oldestTeam(database: Database): Promise<string | undefined> {
  const { rows } = await database.query({ query: 'select id from teams order by position limit 1', params: [] });
  return rows[0]?.[0] ?? undefined;
}

export function asText(text: string): string {
  return text;
}

export function toResult({
  fields,
  rows,
  command,
  rowCount,
}: Pick<Result, 'fields' | 'rows'> & Partial<Result>): Result {
  return {
    fields: fields.map(({ name, dataTypeID }) => ({ name, dataTypeID })),
    rows,
    command: command ?? null,
    rowCount: rowCount ?? null,
  };
}

/** Whether Postgres refused a statement and carried on, as opposed to ending the connection or never answering. */
export function isStatementError(error: unknown): boolean {
  return (error as { severity?: string }).severity === 'ERROR';
}

/** What is passed on of an error. Only Postgres's own keep their code, or EPIPE would pass for a SQLSTATE. */
export function errorFields(error: Error): Record<string, unknown> {
  const fields = 'severity' in error ? ERROR_FIELDS : ['message'];
  return Object.fromEntries(fields.map((field) => [field, Reflect.get(error, field)]));
}
