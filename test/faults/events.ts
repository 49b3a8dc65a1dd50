import type { ServerResponse } from 'node:http';
import { startReceiver } from '../support/receiver.ts';
import type { Ledger } from './ledger.ts';
import type { Rig } from './rig.ts';

const MOST_TICKS = 200;

/** A receiver of the workflow's events. Only those that it answers with a 200 count as heard. */
export async function startListener() {
  const receiver = await startReceiver();
  const runById = new Map<unknown, string>();
  const traps: ((response: ServerResponse) => void)[] = [];
  receiver.respond = (response, { headers, body }) => {
    if (traps.length > 0) return traps.shift()!(response);
    runById.set(headers['webhook-id'], JSON.parse(body).data.run);
    return response.end();
  };
  return {
    url: receiver.url,
    close: receiver.close,
    /** The run of each event that was heard. An event that came again under the same id is there once. */
    heard: () => [...runById.values()],
    /** Gives the next event's response, unanswered. */
    trap: () => new Promise<ServerResponse>((resolve) => traps.push(resolve)),
  };
}

/** Lets the scheduled job retry what is left, then holds what was heard to the runs that were graded. */
export async function auditEvents(ledger: Ledger, { rival, sql, listener }: Rig) {
  const pending = async () => (await sql('select from deliveries where due_at is not null limit 1')).length > 0;
  for (let minute = 1; minute <= MOST_TICKS && (await pending()); minute++)
    await rival.tick(new Date(Date.now() + minute * 60_000));
  const graded = await sql(`select subject from activity where action = 'run_posted'`);
  const [heard, due] = [listener.heard(), graded.map(({ subject }) => subject)];
  const stored = ledger.runs.filter(({ fate }) => fate === 'stored').map(({ name }) => name);
  for (const run of new Set([...heard, ...due, ...stored])) {
    const [times, gradings] = [heard, due].map((runs) => runs.filter((other) => other === run).length);
    ledger.check('events', times === gradings && times > 0, `run ${run}: graded ${gradings} times, heard ${times}`);
  }
}
