import { setTimeout as pause } from 'node:timers/promises';
import { newDice } from '../fuzz/dice.ts';
import { JOBS, type Job } from './jobs.ts';
import type { Ledger } from './ledger.ts';
import type { Rig } from './rig.ts';
import { sender } from './sender.ts';
import { CONFIG, keyWith, WORKFLOW } from './workflow.ts';

export type Load = Awaited<ReturnType<typeof startLoad>>;

/** The name of the token that races use. It is the author of their writes, which tells them from the others. */
export const RACER = 'racer';
const SENDERS = 3;
const REST_MS = 100;

/** Makes the workflow, and keeps a few senders at random jobs until it is stopped. */
export async function startLoad(rig: Rig, ledger: Ledger, seed: number) {
  const team = await sender(rig, ledger, rig.operatorToken)([201], 'POST', '/v1/teams', { name: 'faults' });
  const send = sender(rig, ledger, team.body.token.secret);
  const racer = await send([201], 'POST', '/v1/tokens', { name: RACER, scopes: ['admin'] });
  await send([201], 'PUT', WORKFLOW, CONFIG);
  await send([201], 'POST', `${WORKFLOW}/keys`, keyWith('first'));
  await send([201], 'POST', `${WORKFLOW}/webhooks`, { url: rig.listener.url, events: ['run.graded'] });

  let jobs = 0;
  let running = true;
  const newJob = (): Job => ({ send, ledger, number: ++jobs, dice: newDice(seed * 100_000 + jobs) });
  const underWay: Promise<unknown>[] = Array.from({ length: SENDERS }, async () => {
    while (running) {
      const job = newJob();
      await job.dice.pick(Object.values(JOBS))(job);
      await pause(REST_MS);
    }
  });

  return {
    send,
    /** One job, as it is sent to each of the two Workers. */
    newRace(): Job[] {
      const job = newJob();
      return [rig, rig.rival].map((worker) => ({ ...job, send: sender(worker, ledger, racer.body.secret) }));
    },
    begin: (job: keyof typeof JOBS) => void underWay.push(JOBS[job](newJob())),
    async stop() {
      running = false;
      await Promise.all(underWay);
    },
  };
}
