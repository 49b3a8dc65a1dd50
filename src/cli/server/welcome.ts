import type { DataFolder } from './data-folder.ts';
import { EXAMPLE_PATH, Example } from './example.ts';
import type { RequestLog } from './request-log.ts';

interface Start {
  url: string;
  operatorToken: string;
  databaseId: string;
  folder: DataFolder;
  log: RequestLog;
}

/** Says where the server is and what to try next. On a first start, it loads the example and shows its report. */
export async function welcome(start: Start): Promise<void> {
  const { url, databaseId, folder } = start;
  // A token works in one database only, and a folder may be used with several.
  const tokenFile = `token-${databaseId}`;
  const newToken = folder.read(tokenFile) ? undefined : await showExample(start, tokenFile);
  const token = newToken ?? `$(cat '${folder.path(tokenFile)}')`;
  console.log(`Unseen is running at ${url}
${newToken ? `Your admin token is ${newToken}\nIt` : 'Your admin token'} is kept in ${folder.path(tokenFile)}

Try next:
  curl -H "Authorization: Bearer ${token}" "${url}${EXAMPLE_PATH}/comparison?before=v1-a&after=v2-a&format=text"

Or open ${url} in a browser, and sign in with the token.
The API reference is at ${url}/docs. Ctrl-C stops the server.
`);
}

/** The token takes its final name last, so a start that was cut short is finished by the next, in the same team. */
async function showExample({ url, operatorToken, folder, log }: Start, tokenFile: string): Promise<string> {
  const example = new Example(url, log);
  const pendingFile = `${tokenFile}.pending`;
  const token = folder.read(pendingFile) || folder.keep(pendingFile, await example.makeTeam(operatorToken));
  console.log(`${(await example.load(token)).trimEnd()}\n`);
  folder.rename(pendingFile, tokenFile);
  return token;
}
