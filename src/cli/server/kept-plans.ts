import { type ParserOptions, type PGlite, parse, protocol } from '@electric-sql/pglite';
import { asText, type Result, type Statement, toResult } from './database.ts';

const { serialize } = protocol;
const EVERY_TYPE_AS_TEXT: ParserOptions = new Proxy({}, { get: () => asText });
const RAW = { rowMode: 'array', parsers: EVERY_TYPE_AS_TEXT } as const;
/** A plan suits the tables as they were, so all are dropped once this much more has been sent. */
const PLANS_LAST_BYTES = 4 * 1024 * 1024;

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

  async function prepare({ query, params }: Statement): Promise<string> {
    const size = params.reduce((sum, param) => sum + (param?.length ?? 0), query.length);
    sent += size;
    // The plan for one record would not suit thousands.
    const kind = `${Math.floor(Math.log2(size))} ${query}`;
    if (!names.has(kind)) {
      const name = `plan_${names.size}`;
      await send([serialize.parse({ name, text: query })]);
      names.set(kind, name);
    }
    return names.get(kind)!;
  }

  return (statements) =>
    pglite.runExclusive(async () => {
      if (sent > PLANS_LAST_BYTES) await dropPlans();
      const messages: Uint8Array[] = [];
      for (const statement of statements)
        messages.push(
          serialize.bind({ statement: await prepare(statement), values: statement.params }),
          serialize.describe({ type: 'P' }),
          serialize.execute(),
        );
      const results = parse.parseResults(await send(messages), {}, RAW);
      return results.map(({ rows, ...result }) => toResult({ ...result, rows: rows as Result['rows'] }));
    });
}
