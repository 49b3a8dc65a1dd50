import type { Operation, Schema } from './contract.ts';

const TEXT: Schema = { type: 'string' };
const HTML = { content: { 'text/html': { schema: TEXT } } };

/** Each page under a workflow, with the parameters that it reads. */
const PARAMETERS = {
  '': [],
  '/noise': ['version'],
  '/activity': ['cursor'],
  '/comparison': ['before', 'after'],
  '/key': ['cursor'],
  '/key-gaps': ['cursor'],
  '/settings': [],
  '/connect': [],
  '/runs/{run}': ['run', 'key', 'config'],
  '/runs/{run}/records': ['run', 'key', 'config', 'trap', 'cursor'],
  '/runs/{run}/what-if': ['run', 'key', 'config', 'gate', 'output', 'value'],
};

/** The pages draw whatever the API accepted, so they are read too, though openapi.json leaves them out. */
export const PAGES: Operation[] = Object.entries(PARAMETERS).map(([path, names]) => ({
  operationId: `page ${path}`,
  method: 'GET',
  path: `/workflows/{workflow}${path}`,
  parameters: ['workflow', ...names].map((name) => ({
    name,
    required: ['workflow', 'run'].includes(name),
    schema: TEXT,
  })),
  responses: { 200: HTML, 400: HTML, 403: HTML, 404: HTML, 409: HTML, 422: HTML, 303: {} },
}));
