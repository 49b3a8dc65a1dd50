import { networkInterfaces } from 'node:os';
import type { DataFolder } from './data-folder.ts';
import { EXAMPLE_PATH, Example, LIVE_EXAMPLE } from './example.ts';
import type { RequestLog } from './request-log.ts';

interface Start {
  /** This machine reaches the server at this address. Others may need another. */
  url: string;
  host: string;
  operatorToken: string;
  databaseId: string;
  /** This is the oldest team's id, if the database had any team before this start. */
  firstTeam: string | undefined;
  folder: DataFolder;
  log: RequestLog;
}

/** A token is kept under this ending until its example is loaded, so the next start finishes one that was cut short. */
const PENDING = '.pending';

/** Says where the server is and what to try next. In an empty database, it makes a team and shows the example. */
export async function welcome(start: Start): Promise<void> {
  const { url, host } = start;
  const nextSteps = await findOrMakeTeam(start);
  console.log(`Unseen is running at ${url}${describeReach(url, host)}
${nextSteps}

Or open ${url} in a browser, and sign in with the token.
The API reference is at ${url}/docs. Ctrl-C stops the server.
`);
}

async function findOrMakeTeam(start: Start): Promise<string> {
  const { url, databaseId, firstTeam, operatorToken, folder, log } = start;
  const example = new Example(url, log);
  // A token works in one database only, and a folder may be used with several.
  const file = firstTeam ? await findWorkingToken(folder, example) : `token-${databaseId}${PENDING}`;
  if (!file) return describeRecovery(start);
  if (!file.endsWith(PENDING))
    return `Your admin token is kept in ${folder.path(file)}\n\n${tryNext(`$(cat '${folder.path(file)}')`, `${url}/v1/workflows`)}`;

  const token = firstTeam ? folder.read(file)! : folder.keep(file, await example.makeTeam(operatorToken));
  console.log(`${(await example.load(token)).trimEnd()}\n`);
  await example.loadLive(token);
  console.log(
    `The workflow ${LIVE_EXAMPLE} has some weeks of made-up live traffic, and a few records left to check.\n`,
  );
  const keptAs = file.replace(PENDING, '');
  folder.rename(file, keptAs);
  const comparison = `${url}${EXAMPLE_PATH}/comparison?before=v1-a&after=v2-a&format=text`;
  return `Your admin token is ${token}\nIt is kept in ${folder.path(keptAs)}\n\n${tryNext(token, comparison)}`;
}

/** After a restore, the token that was kept for the old database is the one that works. */
async function findWorkingToken(folder: DataFolder, example: Example): Promise<string | undefined> {
  for (const file of folder.list().filter((name) => name.startsWith('token-')))
    if (await example.accepts(folder.read(file)!)) return file;
}

function describeRecovery({ url, firstTeam, folder }: Start): string {
  const operator = process.env.OPERATOR_TOKEN ? '$OPERATOR_TOKEN' : `$(cat '${folder.path('operator-token')}')`;
  return `This database already has a team, and its tokens still work. None of them is kept in ${folder.path('')}

If you have lost yours, this makes a new admin token for the oldest team:
  curl -X POST -H "Authorization: Bearer ${operator}" ${url}/v1/teams/${firstTeam}/tokens`;
}

function tryNext(token: string, url: string): string {
  return `Try next:\n  curl -H "Authorization: Bearer ${token}" "${url}"`;
}

function describeReach(url: string, host: string): string {
  if (host.startsWith('127.') || host === '::1') return '';
  const { port } = new URL(url);
  const others = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ internal, family }) => !internal && family === 'IPv4');
  const urls = host === '0.0.0.0' || host === '::' ? others.map(({ address }) => `http://${address}:${port}`) : [url];
  const where = urls.length > 0 ? ` at ${urls.join(' or ')}` : '';
  return `\nOther machines can reach it${where}. Nothing is encrypted, so use a network that you trust.`;
}
