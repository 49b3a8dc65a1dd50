import { ApiError, dataOf, type Schemas } from '../../client/index.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import type { Report } from '../../engine/schemas/report.ts';
import type { Problem } from '../../refusal.ts';
import { markedAsUtf8 } from '../../views/csv.ts';
import { shortFingerprint } from '../../views/words/numbers.ts';
import { CommandError } from '../command-error.ts';
import { tell } from '../output.ts';
import { type Connection, connect, explainApiError, type ServerOptions } from './connection.ts';
import { openRecords } from './files.ts';
import { judgeFile, readBasis, remark } from './local.ts';
import { type BasisFiles, requireBasisFiles } from './options.ts';
import { refusedFile } from './refusals.ts';

export interface Graded {
  report: Report;
  csv(): string | Promise<string>;
}

type GradeOptions = ServerOptions & Partial<BasisFiles> & { name?: string; version?: string };

const RUN = '/v1/workflows/{workflow}/runs/{run}';
/** A run that was posted before is stored once, and must not pass on a key or config that has since been replaced. */
const CURRENT = { key: 'current', config: 'current' };
const USE_THE_SERVERS = "Leave out --config and --key to grade on the server's";
/** Posting the file again is no remedy here, since a key that is posted again keeps its rulings. */
const AFTER_RULINGS = `The likely cause is that rulings have changed the server's key. ${USE_THE_SERVERS}.`;

export async function gradeOnServer(options: GradeOptions, path: string): Promise<Graded> {
  const connection = connect(options);
  const { client, workflow } = connection;
  const { name, version } = options;
  const only_keyed = options['only-keyed'] ? 'true' : undefined;
  const file = fileAt(path);
  if (options.config !== undefined || options.key !== undefined)
    await agreeOnBasis(connection, requireBasisFiles(options), path);

  const run = await client.postRun(workflow, file, { name, version, only_keyed }).catch(blame(path));
  remark(path, run.notes as Message[]);
  tell(`Run ${run.name} ${run.completed ? 'is now' : 'was already'} stored in workflow ${workflow}.`);
  const params = { path: { workflow, run: run.name }, query: CURRENT };
  const asCsv = { ...params, query: { ...CURRENT, format: 'csv' as const } };
  return {
    report: (await dataOf(client.GET(`${RUN}/report`, { params })).catch(explainApiError)) as Report,
    csv: () =>
      dataOf(client.GET(`${RUN}/records`, { params: asCsv, parseAs: 'text' })).then(markedAsUtf8, explainApiError),
  };
}

/** Gives the server the config and key that it lacks. What it already has must match the files, and is never replaced. */
async function agreeOnBasis(connection: Connection, files: BasisFiles, runPath: string): Promise<void> {
  const { client, workflow } = connection;
  const basis = await readBasis(files);
  const stored = await findWorkflow(connection);
  if (stored && stored.config_fingerprint !== basis.config)
    throw differs(files.config, 'config', basis.config, stored.config_fingerprint, useOrChange('config'));
  if (stored?.key && stored.key !== basis.key) {
    const remedy = (await hasRuledAnswers(connection)) ? AFTER_RULINGS : useOrChange('key');
    throw differs(files.key, 'key', basis.key, stored.key, remedy);
  }
  if (stored?.key) return;

  // A config that cannot read the run has yet to be put right, so it must not be stored.
  await judgeFile(basis, runPath);
  const request = { params: { path: { workflow } }, body: basis.setup.config };
  if (!stored) await dataOf(client.PUT('/v1/workflows/{workflow}', request)).catch(blame(files.config));
  const key = await client.freezeKey(workflow, fileAt(files.key)).catch(blame(files.key));
  tell(`Workflow ${workflow} is now set up, with key ${shortFingerprint(key.fingerprint)} frozen.`);
}

function findWorkflow({ client, workflow }: Connection): Promise<Schemas['Workflow'] | undefined> {
  return dataOf(client.GET('/v1/workflows/{workflow}', { params: { path: { workflow } } })).catch((error) =>
    error instanceof ApiError && error.status === 404 ? undefined : explainApiError(error),
  );
}

/** Rulings come newest first, and a value that was added stays until it is rejected. */
async function hasRuledAnswers({ client, workflow }: Connection): Promise<boolean> {
  const rejected = new Set<string>();
  let cursor: string | undefined;
  do {
    const params = { path: { workflow }, query: { cursor } };
    const page = await dataOf(client.GET('/v1/workflows/{workflow}/rulings', { params })).catch(explainApiError);
    for (const { id, output, value, ruling } of page.data) {
      if (ruling === 'set' || ruling === 'set_route' || ruling === 'remove') return true;
      const subject = JSON.stringify([id, output, value]);
      if (ruling === 'add' && !rejected.has(subject)) return true;
      if (ruling === 'reject') rejected.add(subject);
    }
    cursor = page.next_cursor ?? undefined;
  } while (cursor);
  return false;
}

function differs(path: string, thing: 'config' | 'key', here: string, there: string, remedy: string): CommandError {
  return new CommandError(
    `${path} is ${thing} ${shortFingerprint(here)}, and the server's is ${shortFingerprint(there)}. Nothing was posted. ${remedy}`,
  );
}

function useOrChange(thing: 'config' | 'key'): string {
  return `${USE_THE_SERVERS}, or change its ${thing} first, in the browser or through the API.`;
}

function fileAt(path: string): Blob {
  const { bytes, contentType } = openRecords(path);
  return new Blob([bytes as BlobPart], { type: contentType });
}

/** Names the file when it was the file that the server refused, and not the token or a name. */
function blame(path: string): (error: unknown) => never {
  return (error) => {
    const problem = error instanceof ApiError ? error.problem : undefined;
    if (!problem || ![400, 413, 415, 422].includes(problem.status) || problem.code === 'bad_parameter')
      return explainApiError(error);
    throw refusedFile(path, problem.detail, problem.problems as Problem[] | undefined, problem.problem_count);
  };
}
