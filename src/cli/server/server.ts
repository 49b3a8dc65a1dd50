import { type BridgeOptions, startBridge } from './bridge.ts';
import type { Database } from './database.ts';
import { openEmbedded } from './embedded.ts';
import { bridgeClient, type Sql } from './sql.ts';
import { startWorker, type Worker, type WorkerOptions } from './worker.ts';

export interface ServerOptions extends WorkerOptions, BridgeOptions {
  /** The server takes it over, and closes it. By default, PGlite in memory. */
  database?: Database;
}

export interface Server extends Worker {
  sql: Sql;
  /** Lets another process run SQL, through `bridgeClient`. */
  connectionString: string;
}

/** The whole product: the Worker, the bridge and a database. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const database = options.database ?? (await openEmbedded());
  const bridge = await startBridge(database, options);
  const closeDatabase = () => bridge.close().then(() => database.close());
  try {
    const worker = await startWorker(bridge, options);
    return {
      ...worker,
      sql: bridgeClient(bridge.connectionString).query,
      connectionString: bridge.connectionString,
      close: () => worker.close().finally(closeDatabase),
    };
  } catch (error) {
    await closeDatabase();
    throw error;
  }
}
