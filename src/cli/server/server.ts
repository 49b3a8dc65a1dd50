import { type BridgeOptions, bridgeClient, type Sql, startBridge } from './bridge.ts';
import type { LocalDatabase } from './database.ts';
import { openEmbedded } from './embedded/supervisor.ts';
import { startWorker, type Worker, type WorkerOptions } from './worker.ts';

export interface LocalServerOptions extends WorkerOptions, BridgeOptions {
  /** The server takes the database over, and closes it. The default is PGlite in memory. */
  database?: LocalDatabase;
}

export interface Server extends Worker {
  sql: Sql;
  /** Another process can run SQL with this, through `bridgeClient`. */
  connectionString: string;
}

/** Starts the whole product: a database, the bridge and the Worker. */
export async function startServer(options: LocalServerOptions = {}): Promise<Server> {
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
