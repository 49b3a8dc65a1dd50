import { setTimeout as pause } from 'node:timers/promises';
import type { Dice } from '../fuzz/dice.ts';
import { deleteRun, freeze, type JOBS, postWhole, rule } from './jobs.ts';
import { type Load, RACER } from './load.ts';
import type { Held } from './relay.ts';
import type { Rig } from './rig.ts';

interface Stage {
  rig: Rig;
  load: Load;
  dice: Dice;
}

/** A job, and how to tell its write among the Worker's queries. */
type Write = [job: keyof typeof JOBS, query: RegExp];

const GRADING: Write = ['postByRecord', /update \W*runs\W* set fingerprint/];
const WRITES: Write[] = [
  ['postWhole', /insert into \W*contents.*"whole-/],
  ['postAndGiveUp', /insert into \W*contents.*"once-/],
  ['postByRecord', /insert into \W*run_records/],
  GRADING,
  ['freeze', /insert into \W*key_versions.*"frozen /],
  ['rule', /insert into \W*rulings/],
  ['discard', /run_discarded/],
  ['postAndDelete', /delete from \W*runs/],
  ['postLive', /insert into \W*live_records/],
  ['drawLive', /set next_round/],
  ['drawLive', /insert into \W*live_draws/],
  ['checkLive', /insert into \W*live_checks/],
];

/** Shorter than the Worker waits for a reply, or its retry of a held write could pass for the other side of a race. */
const PATIENCE_MS = 24_000;
/** Longer than the Worker waits before it sends a query again. */
const RETRY_MS = 600;

/** Each fault, with its share of every 24. A fault that fails to strike ends the command, so the counts are true. */
export const FAULTS: { name: string; share: number; inject(stage: Stage): Promise<void> }[] = [
  { name: 'Worker killed just before a write', share: 1, inject: (stage) => killBefore(stage, anyWrite(stage)) },
  { name: 'Worker killed just after a commit', share: 2, inject: killAfterCommit },
  { name: 'Worker killed between last record and grading', share: 1, inject: (stage) => killBefore(stage, GRADING) },
  { name: 'Worker killed while sending an event', share: 1, inject: killWhileSending },
  { name: 'Receiver failed, hung up or hung', share: 3, inject: failReceiver },
  { name: 'Reply dropped after a commit', share: 7, inject: async (stage) => (await committed(stage)).cut() },
  { name: 'Replies to its retries dropped too', share: 2, inject: dropEveryReply },
  { name: 'Postgres crashed during a write, and restarted', share: 1, inject: crashPostgres },
  { name: 'Delete raced against a post of the same content', share: 3, inject: raceDeleteAndPost },
  { name: 'Freeze raced against rulings', share: 3, inject: raceFreezeAndRulings },
];

async function killBefore(stage: Stage, write: Write) {
  const held = await provoke(stage, write);
  await stage.rig.killWorker();
  held.cut();
}

async function killAfterCommit(stage: Stage) {
  const held = await committed(stage);
  await stage.rig.killWorker();
  held.cut();
}

async function killWhileSending(stage: Stage) {
  const response = await nextEvent(stage);
  await stage.rig.killWorker();
  response.destroy();
}

async function failReceiver(stage: Stage) {
  const response = await nextEvent(stage);
  stage.dice.pick([() => response.writeHead(503).end(), () => response.destroy(), () => {}])();
}

function nextEvent({ rig, load }: Stage) {
  load.begin('postWhole');
  return rig.listener.trap();
}

async function dropEveryReply(stage: Stage) {
  let held: Held | undefined = await committed(stage);
  const { query } = held;
  for (let dropped = 1; held; dropped++) {
    held.cut();
    held = dropped < 3 ? await stage.rig.hold((next) => next === query, RETRY_MS) : undefined;
    await held?.commit();
  }
}

async function crashPostgres(stage: Stage) {
  const { rig, dice } = stage;
  const held = await provoke(stage, anyWrite(stage));
  await Promise.all([rig.cluster.stop(), pause(dice.below(30)).then(held.commit).then(held.answer)]);
  await pause(dice.below(1000));
  await rig.cluster.start();
}

async function raceDeleteAndPost(stage: Stage) {
  const [job, rival] = stage.load.newRace();
  const first = await postWhole(job);
  await race(stage, () => [deleteRun(job, first), postWhole(rival, `twin-${job.number}`)]);
}

function raceFreezeAndRulings(stage: Stage) {
  const [job, rival] = stage.load.newRace();
  return race(stage, () => [freeze(job), rule(rival)]);
}

/** Lets two requests read all that they need, then sends their writes to the database together. */
async function race({ rig, dice }: Stage, start: () => Promise<unknown>[]) {
  const traps = [1, 2].map(() => expectQuery(rig, new RegExp(`"${RACER}"`)));
  const requests = start();
  const writes = dice.shuffle(await Promise.all(traps));
  await Promise.all([...writes.map((held) => held.commit().then(held.answer)), ...requests]);
}

/** A write that has committed, and whose Worker does not know it. One that lost a collision is passed over. */
async function committed(stage: Stage): Promise<Held> {
  const held = await provoke(stage, anyWrite(stage));
  if (await held.commit()) return held;
  held.answer();
  return committed(stage);
}

function anyWrite({ dice }: Stage) {
  return dice.pick(WRITES);
}

function provoke({ rig, load }: Stage, [job, query]: Write) {
  load.begin(job);
  return expectQuery(rig, query);
}

async function expectQuery(rig: Rig, pattern: RegExp) {
  const held = await rig.hold((query) => pattern.test(query), PATIENCE_MS);
  if (!held) throw new Error(`The Worker sent no query like ${pattern}. If its SQL has changed, change the pattern.`);
  return held;
}
