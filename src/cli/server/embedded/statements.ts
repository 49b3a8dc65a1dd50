import { Buffer } from 'node:buffer';
import { type PGlite, parse, protocol } from '@electric-sql/pglite';
import { keepAsText, type SqlResult, type SqlStatement, toResult } from '../database.ts';

const { serialize } = protocol;

/** Neon's driver parses every value itself, so PGlite must pass them all through as text. */
const EVERY_TYPE_AS_TEXT: Record<number, typeof keepAsText> = new Proxy({}, { get: () => keepAsText });

/** A plan suits the tables as they were when it was made, so all are dropped once this much text has been sent. */
const LENGTH_BETWEEN_PLANS = 512 * 1024;

/**
 * Runs statements, and keeps their plans for a while, which PGlite's own `query` cannot. Planning afresh, a single
 * record took 8 ms of CPU in place of 2.1, and a busy machine turned away over half of a burst of 2,000.
 */
export class StatementRunner {
  readonly #pglite: PGlite;
  /** Each query's text maps to the name that it was prepared under. */
  readonly #names = new Map<string, string>();
  #lengthSent = 0;

  constructor(pglite: PGlite) {
    this.#pglite = pglite;
  }

  /** The statements are one transaction. */
  async run(statements: SqlStatement[]): Promise<SqlResult[]> {
    const length = statements.flatMap(({ params }) => params).reduce((sum, param) => sum + (param?.length ?? 0), 0);
    // A large upload is thus planned afresh, and so is whatever follows it.
    if (this.#lengthSent + length > LENGTH_BETWEEN_PLANS) await this.#forgetPlans();
    this.#lengthSent += length;
    const runEach = async (): Promise<SqlResult[]> => {
      const results = [];
      for (const statement of statements) results.push(await this.#execute(statement));
      return results;
    };
    return statements.length === 1 ? runEach() : this.#pglite.transaction(runEach);
  }

  async #execute({ query, params }: SqlStatement): Promise<SqlResult> {
    const statement = this.#names.get(query) ?? (await this.#prepare(query));
    const messages = await this.#send(
      serialize.bind({ statement, values: params }),
      serialize.describe({ type: 'P' }),
      serialize.execute(),
    );
    const [result] = parse.parseResults(messages, EVERY_TYPE_AS_TEXT, { rowMode: 'array' });
    return toResult(result as SqlResult);
  }

  async #prepare(query: string): Promise<string> {
    const name = `kept_${this.#names.size}`;
    await this.#send(serialize.parse({ name, text: query }));
    this.#names.set(query, name);
    this.#lengthSent += query.length;
    return name;
  }

  async #forgetPlans(): Promise<void> {
    await this.#pglite.exec('deallocate all');
    this.#names.clear();
    this.#lengthSent = 0;
  }

  #send(...messages: Uint8Array[]): ReturnType<PGlite['execProtocolStream']> {
    return this.#pglite.execProtocolStream(Buffer.concat([...messages, serialize.sync()]));
  }
}
