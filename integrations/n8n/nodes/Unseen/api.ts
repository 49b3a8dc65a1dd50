import {
  type IDataObject,
  type IExecuteFunctions,
  type IHookFunctions,
  type IHttpRequestMethods,
  type ILoadOptionsFunctions,
  type IN8nHttpFullResponse,
  type JsonObject,
  NodeApiError,
  sleep,
} from 'n8n-workflow';

export type Caller = IExecuteFunctions | IHookFunctions | ILoadOptionsFunctions;

export interface Request {
  method: IHttpRequestMethods;
  path: string;
  query?: IDataObject;
  body?: IDataObject | IDataObject[];
}

const BUSY = [429, 503];
const MOST_TRIES = 4;
const USUAL_WAIT_SECONDS = 2;

/** Calls Unseen. While it is busy, only this request is sent again, where n8n's own retry would resend every item. */
export async function call(caller: Caller, request: Request, tries = 1): Promise<IDataObject> {
  const { address } = await caller.getCredentials<{ address: string }>('unseenApi');
  const response: IN8nHttpFullResponse = await caller.helpers.httpRequestWithAuthentication.call(caller, 'unseenApi', {
    method: request.method,
    baseURL: address,
    url: `/v1${request.path}`,
    qs: Object.fromEntries(Object.entries(request.query ?? {}).filter(([, value]) => value !== '' && value !== false)),
    body: request.body,
    json: true,
    returnFullResponse: true,
    ignoreHttpStatusErrors: true,
  });
  if (response.statusCode < 400) return response.body as IDataObject;
  if (!BUSY.includes(response.statusCode) || tries === MOST_TRIES) throw refusal(caller, response);
  await sleep((Number(response.headers['retry-after']) || USUAL_WAIT_SECONDS) * 1000);
  return call(caller, request, tries + 1);
}

export async function listAll(caller: Caller, path: string): Promise<IDataObject[]> {
  const rows: IDataObject[] = [];
  let cursor = '';
  do {
    const page = await call(caller, { method: 'GET', path, query: { cursor } });
    for (const row of page.data as IDataObject[]) rows.push(row);
    cursor = (page.next_cursor as string | null) ?? '';
  } while (cursor);
  return rows;
}

export function workflowPath(workflow: unknown): string {
  return `/workflows/${encodeURIComponent(String(workflow))}`;
}

/** A refusal's `detail` names the records and the remedy, so it heads the error in place of n8n's general words. */
function refusal(caller: Caller, { body, statusCode }: IN8nHttpFullResponse): NodeApiError {
  const problem = (typeof body === 'object' && body !== null ? body : {}) as JsonObject;
  const message = String(problem.detail ?? `The server answered ${statusCode}. Check the credential's address.`);
  const description = problem.type ? `This refusal is explained at ${problem.type}` : undefined;
  return new NodeApiError(caller.getNode(), problem, { message, description, httpCode: String(statusCode) });
}
