import type { Dice } from '../fuzz/dice.ts';
import type { Ledger, SentRun } from './ledger.ts';
import { checkLive, drawLive, postLive } from './live.ts';
import type { Send } from './sender.ts';
import { batchWith, CONFIG, keyWith, runNumbered, WORKFLOW } from './workflow.ts';

export interface Job {
  send: Send;
  ledger: Ledger;
  dice: Dice;
  /** No other job has it. */
  number: number;
}

/** What users do. Each notes in the ledger what it was told. */
export const JOBS = {
  postWhole,
  postByRecord,
  postAndGiveUp,
  freeze,
  rule,
  discard,
  postAndDelete,
  sendMistakes,
  deleteBusyWorkflow,
  postLive,
  drawLive,
  checkLive,
};

export async function postWhole(job: Job, name = `whole-${job.number}`, tries?: number) {
  const run = noteRun(job, name);
  const { ok, body } = await job.send([200, 201], 'POST', `${WORKFLOW}/runs?name=${name}`, run.records, tries);
  if (!ok) run.fate = 'abandoned';
  if (body.completed) run.completed++;
  return run;
}

function postAndGiveUp(job: Job) {
  return postWhole(job, `once-${job.number}`, 1);
}

/** All at once as n8n sends them, or in turn as Zapier does, and one of them twice. */
async function postByRecord(job: Job) {
  const run = noteRun(job, `parts-${job.number}`);
  const post = async (record: object) => {
    const { body } = await job.send([200], 'POST', `${WORKFLOW}/runs/${run.name}/records`, record);
    if (body.completed) run.completed++;
  };
  const records = job.dice.shuffle([...run.records, job.dice.pick(run.records)]);
  if (job.dice.chance(0.5)) await Promise.all(records.map(post));
  else for (const record of records) await post(record);
  await job.send([409], 'POST', `${WORKFLOW}/runs/${run.name}/records`, { ...records[0], tags: ['second thoughts'] });
}

export async function freeze({ send, ledger, number }: Job) {
  const value = `frozen ${number}`;
  const { ok, body, tried } = await send([200, 201], 'POST', `${WORKFLOW}/keys?reason=${value}`, keyWith(value));
  if (ok) ledger.freezes.push({ value, key: body.fingerprint, tried });
}

export async function rule({ send, ledger, number }: Job) {
  const rulings = batchWith(`ruled ${number}`);
  const { ok, body, tried } = await send([201], 'POST', `${WORKFLOW}/rulings`, { rulings });
  if (ok) ledger.batches.push({ rulings, key: body.key.fingerprint, tried });
}

async function discard(job: Job) {
  const run = await postWhole(job);
  run.discarded = `Reason ${job.number}`;
  await job.send([200], 'PATCH', `${WORKFLOW}/runs/${run.name}`, { discarded: run.discarded });
}

async function postAndDelete(job: Job) {
  await deleteRun(job, await postWhole(job));
}

export async function deleteRun({ send, ledger }: Job, run: SentRun) {
  const { status, tried } = await send([204, 404], 'DELETE', `${WORKFLOW}/runs/${run.name}`);
  ledger.check('answers', status !== 404 || tried > 1, `run ${run.name} was gone before it was deleted`);
  run.fate = 'absent';
}

async function sendMistakes(job: Job) {
  const { send, ledger, number } = job;
  const run = noteRun(job, `short-${number}`, 'absent');
  const value = `refused ${number}`;
  ledger.refusedValues.push(value);
  const rulings = [...batchWith(value), { ...batchWith(value)[0], id: 'stray' }];
  await send([422], 'POST', `${WORKFLOW}/runs?name=${run.name}`, run.records.slice(1));
  await send([409], 'POST', `${WORKFLOW}/keys`, keyWith(value));
  await send([422], 'POST', `${WORKFLOW}/rulings`, { rulings });
}

async function deleteBusyWorkflow({ send, number }: Job) {
  const path = `/v1/workflows/side-${number}`;
  await send([200, 201], 'PUT', path, CONFIG);
  await send([200, 201], 'POST', `${path}/keys`, keyWith('side'));
  await Promise.all([
    send([200, 201, 404], 'POST', `${path}/runs`, runNumbered(number)),
    send([200, 404], 'POST', `${path}/runs/parts/records`, runNumbered(number)),
    send([200, 201, 404], 'POST', `${path}/keys?reason=late`, keyWith('late')),
    send([201, 404], 'POST', `${path}/rulings`, { rulings: batchWith('late') }),
    send([200, 404], 'POST', `${path}/live`, runNumbered(number)),
    send([201, 404, 422], 'POST', `${path}/live/rounds`, {}),
    send([204, 404], 'DELETE', path),
  ]);
}

function noteRun({ ledger, number }: Job, name: string, fate: SentRun['fate'] = 'stored') {
  const run: SentRun = { name, records: runNumbered(number), fate, completed: 0 };
  ledger.runs.push(run);
  return run;
}
