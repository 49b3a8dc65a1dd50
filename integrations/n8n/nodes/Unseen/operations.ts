import { type IDataObject, type IExecuteFunctions, jsonParse, NodeOperationError } from 'n8n-workflow';
import { call, listAll, type Request } from './api.ts';
import { inBatches } from './batches.ts';

/** The items that have the same settings, which are sent together. */
export interface Job {
  node: IExecuteFunctions;
  workflow: string;
  settings: IDataObject;
  records: IDataObject[];
}

interface Operation {
  /** The names of the node's parameters that it reads. */
  settings: string[];
  perform(job: Job): Promise<IDataObject | IDataObject[]>;
}

export const OPERATIONS: Record<string, Operation> = {
  getInputs: { settings: [], perform: ({ node, workflow }) => listAll(node, `${workflow}/inputs`) },
  postRun: { settings: ['run', 'version', 'isLast'], perform: postRun },
  postLive: { settings: ['version'], perform: postLive },
  saveConfig: {
    settings: ['config'],
    perform({ node, workflow, settings: { config } }) {
      const body = typeof config === 'string' ? jsonParse<IDataObject>(config) : (config as IDataObject);
      return call(node, { method: 'PUT', path: workflow, body });
    },
  },
  freezeKey: {
    settings: ['reason', 'add'],
    async perform(job) {
      // A key that replaces another must arrive in one request, or the first batch would remove all the other records.
      const parts = job.settings.add ? inBatches(job.records) : [job.records];
      return (await postEach(job.node, parts, { path: `${job.workflow}/keys`, query: job.settings })).at(-1)!;
    },
  },
  getReport: {
    settings: ['run'],
    perform: (job) => call(job.node, { method: 'GET', path: `${runPath(job)}/report` }),
  },
  getComparison: { settings: ['before_version', 'after_version'], perform: (job) => get(job, '/comparison') },
  getStatement: { settings: ['from', 'to', 'version'], perform: (job) => get(job, '/live/statement') },
};

async function postRun(job: Job): Promise<IDataObject> {
  const { node, records, settings } = job;
  const request = { path: `${runPath(job)}/records`, query: { version: settings.version } };
  const run = (await postEach(node, inBatches(records), request)).at(-1)!;
  if (run.status !== 'collecting' || !settings.isLast) return run;
  throw new NodeOperationError(
    node.getNode(),
    `Run ${run.name} has ${run.received} of ${run.expected} records, so it is not graded`,
    {
      description: `These never came out of the workflow: ${(run.missing as string[]).join(', ')}. Every branch must end in a record, even one that drops its item.`,
    },
  );
}

async function postLive({ node, workflow, records, settings }: Job): Promise<IDataObject> {
  const answers = await postEach(node, inBatches(records), { path: `${workflow}/live`, query: settings });
  const total = (name: string): number => answers.reduce((sum, answer) => sum + Number(answer[name]), 0);
  const firstOfEachKind = (name: string): IDataObject[] =>
    answers
      .flatMap((answer) => answer[name] as IDataObject[])
      .filter((message, _, all) => message === all.find(({ code }) => code === message.code));
  return {
    received: total('received'),
    repeated: total('repeated'),
    notes: firstOfEachKind('notes'),
    warnings: firstOfEachKind('warnings'),
  };
}

async function postEach(
  node: IExecuteFunctions,
  batches: IDataObject[][],
  to: Pick<Request, 'path' | 'query'>,
): Promise<IDataObject[]> {
  const answers = [];
  for (const body of batches) answers.push(await call(node, { ...to, method: 'POST', body }));
  return answers;
}

function get({ node, workflow, settings }: Job, path: string): Promise<IDataObject> {
  return call(node, { method: 'GET', path: workflow + path, query: settings });
}

function runPath({ workflow, settings }: Job): string {
  return `${workflow}/runs/${encodeURIComponent(String(settings.run))}`;
}
