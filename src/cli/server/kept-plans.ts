import { type ParserOptions, type PGlite, parse, protocol } from '@electric-sql/pglite';
import { asText, type Result, type Statement, toResult } from './database.ts';

const { serialize } = protocol;
const EVERY_TYPE_AS_TEXT: ParserOptions = new Proxy({}, { get: () => asText });
const RAW = { rowMode: 'array', parsers: EVERY_TYPE_AS_TEXT } as const;
/** A plan suits the tables as they were, so all are dropped once this much more has been sent. */
const BYTES_PER_PLANNING = 4 * 1024 * 1024;

/** Runs statements as one transaction. Planning takes PGlite longer than most queries do, so their plans are kept. */
export function withKeptPlans(pglite: PGlite): (statements: Statement[]) => Promise<Result[]> {
  const names = new Map<string, string>();
  let sent = 0;

  /** Postgres commits at a sync, or rolls back all that came before it. */
  const send = (messages: Uint8Array[]) => pglite.execProtocolStream(Buffer.concat([...messages, serialize.sync()]));

  async function dropPlans(): Promise<void> {
    await pglite.execProtocolStream(serialize.query('deallocate all'));
    names.clear();
    sent = 0;
  }

  async function planFor(statement: Statement): Promise<string> {
    // The plan for one record would not suit thousands.
    const kind = `${Math.floor(Math.log2(sizeOf(statement)))} ${statement.query}`;
    if (!names.has(kind)) {
      const name = `plan_${names.size}`;
      await send([serialize.parse({ name, text: statement.query })]);
      names.set(kind, name);
    }
    return names.get(kind)!;
  }

  return (statements) =>
    pglite.runExclusive(async () => {
      if (!pglite.ready) throw new Error('The database is closed.');
      if (sent > BYTES_PER_PLANNING) await dropPlans();
      for (const statement of statements) sent += sizeOf(statement);
      const messages: Uint8Array[] = [];
      for (const statement of statements)
        messages.push(
          serialize.bind({ statement: await planFor(statement), values: statement.params }),
          serialize.describe({ type: 'P' }),
          serialize.execute(),
        );
      const results = parse.parseResults(await send(messages), {}, RAW);
      return results.map(({ rows, ...result }) => toResult({ ...result, rows: rows as Result['rows'] }));
    });
}

function sizeOf({ query, params }: Statement): number {
  return params.reduce((sum, param) => sum + (param?.length ?? 0), query.length);
}
