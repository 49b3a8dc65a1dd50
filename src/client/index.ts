import createFetchClient, { type Client as FetchClient } from 'openapi-fetch';
import type { components, operations, paths } from './schema.ts';

export type { components, operations, paths };
export type Schemas = components['schemas'];

/** A list of records, one record, an n8n execution, or a file: a `File` by its name, a `Blob` by its type. */
export type Records = Schemas['Records'];

export interface ClientOptions {
  url: string;
  token?: string;
  fetch?: (request: Request) => Promise<Response>;
}

type Json = 'application/json' | 'application/problem+json';
type Run = Schemas['Run'];
type Query<Id extends keyof operations> = Omit<NonNullable<operations[Id]['parameters']['query']>, 'dry_run'>;
type Stored<Data> = Exclude<Data, { dry_run: true }>;
type Answer<Data> = { data?: Data; error?: unknown; response: Response };

/** Every operation by its method and path, and the three uploads by name, which throw an `ApiError` when refused. */
export interface Client extends FetchClient<paths, Json> {
  freezeKey(workflow: string, records: Records, query?: Query<'freezeKey'>): Promise<Schemas['Key']>;
  postRun(workflow: string, records: Records, query?: Query<'postRun'>): Promise<Run>;
  postRecords(workflow: string, run: string, records: Records, query?: Query<'postRecords'>): Promise<Run>;
}

/** An answer that was not a success. Its message names the cause and the remedy. */
export class ApiError extends Error {
  override readonly name: string = 'ApiError';
  readonly status: number;
  /** Undefined when something other than Unseen answered, such as a proxy. */
  readonly problem: Schemas['Problem'] | undefined;

  constructor(response: Response, body: unknown) {
    const isProblem = response.headers.get('content-type')?.startsWith('application/problem+json');
    const problem = isProblem ? (body as Schemas['Problem']) : undefined;
    super(problem?.detail ?? `${response.url} answered with status ${response.status}.`);
    this.status = response.status;
    this.problem = problem;
  }
}

export function createClient({ url, token, fetch }: ClientOptions): Client {
  const api = createFetchClient<paths, Json>({
    baseUrl: url,
    headers: token ? { authorization: `Bearer ${token}` } : undefined,
    bodySerializer: encode,
    fetch,
  });
  return {
    ...api,
    freezeKey: (workflow, body, query) =>
      stored(api.POST('/v1/workflows/{workflow}/keys', { params: { path: { workflow }, query }, body })),
    postRun: (workflow, body, query) =>
      stored(api.POST('/v1/workflows/{workflow}/runs', { params: { path: { workflow }, query }, body })),
    postRecords: (workflow, run, body, query) =>
      stored(
        api.POST('/v1/workflows/{workflow}/runs/{run}/records', { params: { path: { workflow, run }, query }, body }),
      ),
  };
}

/** The data of a call that succeeded. Any other throws an `ApiError`. */
export async function dataOf<Data>(call: Promise<Answer<Data>>): Promise<Data> {
  const { data, error, response } = await call;
  if (!response.ok) throw new ApiError(response, error);
  return data as Data;
}

/** Without `dry_run`, an upload has only one kind of answer. */
function stored<Data>(upload: Promise<Answer<Data>>): Promise<Stored<Data>> {
  return dataOf(upload) as Promise<Stored<Data>>;
}

/** A file goes as a form's one part, which carries its name and its type. */
function encode(body: unknown): FormData | string {
  if (!(body instanceof Blob)) return JSON.stringify(body);
  const form = new FormData();
  form.set('file', body);
  return form;
}
