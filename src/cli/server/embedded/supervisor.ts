import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { CommandError } from '../../command-error.ts';
import { packagePath } from '../../paths.ts';
import type { LocalDatabase, SqlResult, SqlStatement } from '../database.ts';
import type { ThreadReply, ThreadRequest, TransactionOutcome } from './thread.ts';

/** A thread that takes longer than this is ended as if by a crash, which loses nothing that was acknowledged. */
const ANSWER_MS = 300_000;
const CLOSING_MS = 5_000;
/** Starting takes seconds of work, so after a start that failed, queries get the same error for this long. */
const RESTART_MS = 5_000;

interface Waiting {
  statements: SqlStatement[];
  settle(outcome: TransactionOutcome): void;
}

/** Opens and migrates PGlite, in a folder that the caller has locked, or else in memory. */
export async function openEmbedded(folder?: string): Promise<LocalDatabase> {
  const postgres = new Supervisor(folder);
  await postgres.batch([]).catch((error: Error) => {
    throw new CommandError(`Cannot open the database in ${folder}: ${error.message}.`);
  });
  return {
    id: 'embedded',
    query: async (statement) => (await postgres.batch([statement]))[0]!,
    batch: (statements) => postgres.batch(statements),
    close: () => postgres.close(),
  };
}

/**
 * Keeps PGlite running in a thread. Postgres stops itself when it cannot write its log, as on a full disk, and PGlite
 * then loops for ever. A thread can be ended, and the next query starts another, which recovers as after any crash.
 */
class Supervisor {
  readonly #folder: string | undefined;
  readonly #line: Waiting[] = [];
  #thread: Worker | undefined;
  #work: Promise<void> = Promise.resolve();
  #failedStart: { reply: ThreadReply; at: number } | undefined;
  #isClosed = false;

  constructor(folder: string | undefined) {
    this.#folder = folder;
  }

  async batch(statements: SqlStatement[]): Promise<SqlResult[]> {
    if (this.#isClosed) throw new Error('The database is closed.');
    const outcome = await new Promise<TransactionOutcome>((settle) => {
      this.#line.push({ statements, settle });
      this.#work = this.#work.then(() => this.#serveLine());
    });
    if ('error' in outcome) throw Object.assign(new Error(), outcome.error);
    return outcome.results;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    const deadline = setTimeout(() => this.#thread?.terminate(), CLOSING_MS);
    await this.#work;
    if (this.#thread) await this.#ask('close');
    clearTimeout(deadline);
    await this.#thread?.terminate();
  }

  /** All waiting transactions go together, so that a burst waits for the disk once and not once for each record. */
  async #serveLine(): Promise<void> {
    const group = this.#line.splice(0);
    if (group.length === 0) return;
    const reply = await this.#ask(group.map(({ statements }) => statements));
    for (const [index, { settle }] of group.entries()) settle('error' in reply ? reply : reply.outcomes[index]!);
  }

  async #ask(request: ThreadRequest): Promise<ThreadReply> {
    if (this.#failedStart && Date.now() < this.#failedStart.at + RESTART_MS) return this.#failedStart.reply;
    const isStarting = !this.#thread;
    const thread = this.#thread ?? this.#start();
    const deadline = setTimeout(() => thread.terminate(), ANSWER_MS);
    thread.postMessage(request);
    const reply = await nextReply(thread);
    clearTimeout(deadline);
    if ('error' in reply) {
      // Two threads must never have the folder open at once.
      await thread.terminate();
      if (isStarting) this.#failedStart = { reply, at: Date.now() };
    }
    return reply;
  }

  #start(): Worker {
    this.#thread = new Worker(packagePath('dist/cli/thread.js'), { workerData: this.#folder });
    return this.#thread.on('error', console.error).on('exit', () => {
      this.#thread = undefined;
    });
  }
}

function nextReply(thread: Worker): Promise<ThreadReply> {
  const answered = new AbortController();
  const stopped = (): ThreadReply => ({ error: { message: 'it stopped without answering' } });
  return Promise.race([
    once(thread, 'message', answered).then(([reply]) => reply, stopped),
    once(thread, 'exit', answered).then(stopped, stopped),
  ]).finally(() => answered.abort());
}
