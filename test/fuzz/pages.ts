import { OUTCOMES } from '../../src/engine/codes.ts';
import { VERDICTS } from '../../src/engine/schemas/live.ts';
import type { Operation, Schema } from './contract.ts';

const TEXT: Schema = { type: 'string' };
const HTML = { content: { 'text/html': { schema: TEXT } } };

/** Each page under a workflow, with the parameters that it reads. */
const PARAMETERS = {
  '': [],
  '/noise': ['version', 'from'],
  '/activity': ['cursor'],
  '/comparison': ['before', 'after'],
  '/key': ['cursor'],
  '/key/versions': ['cursor'],
  '/key/version': ['cursor'],
  '/key/rulings': ['cursor'],
  '/key-gaps': ['in', 'cursor'],
  '/live': ['first_day', 'last_day', 'version', 'cursor'],
  '/live/record': ['id'],
  '/live/check': ['round', 'id', 'last', 'said'],
  '/settings': [],
  '/connect': [],
  '/runs/{run}': ['run', 'on'],
  '/runs/{run}/lists': ['run', 'on', 'from'],
  '/runs/{run}/records': ['run', 'on', 'outcome', 'trap', 'cursor'],
  '/runs/{run}/what-if': ['run', 'on', 'gate', 'target', 'output', 'value'],
};

const CHOICES = {
  on: ['current'],
  in: ['version/v1', 'run/a', 'run/open'],
  first_day: ['2026-03-01', '2026-02-30', '0000-01-01'],
  last_day: ['2026-03-31', '2025-01-01', '9999-12-31'],
  from: ['0', '1', '1000'],
  round: ['1', '2', '0'],
  said: VERDICTS,
  outcome: OUTCOMES,
  target: ['0', '0.5', '30', '100'],
};

/** The pages draw whatever the API accepted, so they are read too, though openapi.json leaves them out. */
export const PAGES: Operation[] = Object.entries(PARAMETERS).map(([path, names]) => ({
  operationId: `page ${path}`,
  method: 'GET',
  path: `/workflows/{workflow}${path}`,
  parameters: ['workflow', ...names].map((name) => ({
    name,
    required: ['workflow', 'run'].includes(name),
    schema: CHOICES[name] ? { enum: CHOICES[name] } : TEXT,
  })),
  responses: { 200: HTML, 400: HTML, 403: HTML, 404: HTML, 409: HTML, 422: HTML, 303: {} },
}));
