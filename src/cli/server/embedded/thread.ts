// PGlite runs in this thread, which gets one request at a time and tidies the database between them.
import { parentPort, workerData } from 'node:worker_threads';
import { errorFields, type SqlResult, type SqlStatement } from '../database.ts';
import { Housekeeper } from './housekeeper.ts';
import { openPglite } from './open.ts';
import { StatementRunner } from './statements.ts';

/** A request is some transactions to run one after another, or `close`, which comes last. */
export type ThreadRequest = SqlStatement[][] | 'close';
export type TransactionOutcome = { results: SqlResult[] } | { error: object };
/** A reply has an outcome for each transaction, or else the error that has stopped the thread. */
export type ThreadReply = { outcomes: TransactionOutcome[] } | { error: object };

const LARGEST_LOG_BYTES = 16 * 1024 * 1024;

const port = parentPort!;
const folder: string | undefined = workerData;
const pglite = await openPglite(folder, stop).catch(stop);
const runner = new StatementRunner(pglite);
const housekeeper = folder ? await Housekeeper.start(pglite, folder).catch(stop) : undefined;

port.on('message', async (request: ThreadRequest) => {
  port.postMessage(await answer(request).catch(stop));
});

async function answer(request: ThreadRequest): Promise<ThreadReply> {
  if (request === 'close') {
    await housekeeper?.handOver();
    await pglite.close();
    return { outcomes: [] };
  }
  await housekeeper?.pause();
  const outcomes = [];
  for (const statements of request) outcomes.push(await outcomeOf(statements));
  await flushCommits();
  housekeeper?.resume();
  return { outcomes };
}

async function outcomeOf(statements: SqlStatement[]): Promise<TransactionOutcome> {
  try {
    return { results: await runner.run(statements) };
  } catch (error) {
    return { error: errorFields(error as Error) };
  }
}

/** Commits do not wait for the disk themselves. This puts them there, and trims the log once it has grown. */
async function flushCommits(): Promise<void> {
  const [flushed] = await pglite.exec(`
    select pg_logical_emit_message(false, '', '', flush => true) - redo_lsn > ${LARGEST_LOG_BYTES} as is_large
    from pg_control_checkpoint() where (select pg_current_wal_insert_lsn() > pg_current_wal_flush_lsn())`);
  if (flushed!.rows[0]?.is_large) await pglite.exec('checkpoint');
}

/** In a thread, `process.exit` ends only the thread, and closes the files that it had open. */
function stop(error: Error): never {
  port.postMessage({ error: errorFields((error.cause ?? error) as Error) } satisfies ThreadReply);
  process.exit(1);
}
