import type { Database } from '../../src/cli/server/database.ts';
import { startServer } from '../../src/cli/server/server.ts';
import { race } from './timing.ts';

const EMPTY_WORKER = 'export default { fetch: () => new Response() };';

/** The milliseconds that workerd takes to load Unseen and answer once, beyond those for an empty Worker. */
export async function startUpCost(database: Database): Promise<number> {
  const start = (script?: string) => () => async () => {
    const server = await startServer({ database, script });
    await (await fetch(`${server.url}/docs`)).text();
    await server.close();
  };
  const ms = await race({ empty: start(EMPTY_WORKER), unseen: start() }, { warmUp: 1, timed: 7 });
  return ms.unseen - ms.empty;
}
