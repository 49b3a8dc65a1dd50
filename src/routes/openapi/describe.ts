import { OpenAPIHono, type RouteConfig } from '@hono/zod-openapi';
import * as z from 'zod';
import { version } from '../../../package.json';
import type { RefusalStatus } from '../../refusal.ts';
import { scopesFor } from '../../services/permissions.ts';
import { apiRoutes } from '../api.ts';
import type { Operation } from '../operation.ts';
import { ProblemDetails, TITLES } from '../problem.ts';
import recorded from './examples.json';

type Body = NonNullable<NonNullable<RouteConfig['request']>['body']>;
type Content = Body['content'];

/** The body that was sent and the one that came back are each keyed by their media type. */
export interface RecordedExample {
  of: Operation['operationId'];
  status: number;
  sent?: Record<string, unknown>;
  answer: Record<string, unknown>;
}

const Item = z.record(z.string(), z.unknown());
const Binary = z.string().meta({ format: 'binary' });

const FILE: Body = {
  required: true,
  description: 'Records, with the fields that the config names. The Content-Type gives the format.',
  content: {
    'application/json': {
      schema: z.union([z.array(Item), Item]).meta({
        id: 'Records',
        description: 'A list of records, one record, a wrapper, n8n items or an n8n execution.',
      }),
    },
    'application/x-ndjson': { schema: z.string() },
    'text/csv': { schema: z.string() },
    'text/tab-separated-values': { schema: z.string() },
    'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet': { schema: Binary },
    'application/x-www-form-urlencoded': { schema: Item },
    'multipart/form-data': { schema: z.object({ file: Binary }) },
  },
};

export function listOperations(): Operation[] {
  const { definitions } = apiRoutes.openAPIRegistry;
  return definitions.flatMap((definition) => (definition.type === 'route' ? (definition.route as Operation) : []));
}

/**
 * The server and `npm run generate` both call this, so the served document and openapi.json agree. Its examples are
 * recorded from a real server, by `npm run examples`.
 */
export function openApiDocument(): object {
  const document = new OpenAPIHono();
  const { openAPIRegistry: registry } = document;
  registry.registerComponent('securitySchemes', 'token', { type: 'http', scheme: 'bearer' });
  for (const operation of listOperations()) {
    const own = (recorded as RecordedExample[]).filter((example) => example.of === operation.operationId);
    registry.registerPath(documented(operation, own));
  }
  return document.getOpenAPI31Document({
    openapi: '3.1.0',
    info: {
      title: 'Unseen',
      version,
      description:
        'Grades AI workflows by their silent error rate. Put a config, freeze a key, post a run, and get the report.',
      license: { name: 'MIT', url: 'https://opensource.org/license/mit' },
    },
    servers: [
      {
        url: '{origin}',
        variables: { origin: { default: 'http://127.0.0.1:8787', description: 'Where your Unseen runs.' } },
      },
    ],
  });
}

function documented(operation: Operation, examples: RecordedExample[]): RouteConfig {
  const { needs, body, holds: _, ...route } = operation;
  const errors = statusesOf(operation).map((status) => [
    status,
    { description: TITLES[status], content: { 'application/problem+json': { schema: ProblemDetails } } },
  ]);
  const responses = Object.entries({ ...route.responses, ...Object.fromEntries(errors) }).map(([status, response]) => {
    const seen = examples.filter((example) => example.status === Number(status)).map((example) => example.answer);
    return [status, withExamples(response as { content?: Content }, seen)];
  });
  const takes = body === 'file' ? FILE : body && { required: true, content: { 'application/json': { schema: body } } };
  const sent = examples.filter((example) => example.status < 400).map((example) => example.sent ?? {});
  return {
    ...route,
    description: `${route.description}\n\n${describeNeeds(operation)}`,
    security: needs === 'nothing' ? [] : [{ token: needs === 'operator' ? [needs] : [...scopesFor(needs)] }],
    request: { ...route.request, body: takes && withExamples(takes, sent) },
    responses: Object.fromEntries(responses),
  };
}

/** Each media type gets the first example that has it. */
function withExamples<Part extends { content?: Content }>(part: Part, seen: Record<string, unknown>[]): Part {
  if (!part.content) return part;
  const media = Object.entries(part.content).map(([type, medium]) => [
    type,
    { ...medium, example: seen.find((bodies) => type in bodies)?.[type] },
  ]);
  return { ...part, content: Object.fromEntries(media) };
}

function describeNeeds({ needs }: Operation): string {
  if (needs === 'nothing') return 'Needs no token.';
  if (needs === 'operator') return "Needs the server's `OPERATOR_TOKEN`.";
  return `Needs the scope \`${scopesFor(needs).join('` or `')}\`.`;
}

function statusesOf({ needs, path, body }: Operation): RefusalStatus[] {
  const when = (applies: unknown, ...statuses: RefusalStatus[]): RefusalStatus[] => (applies ? statuses : []);
  return [
    400,
    429,
    503,
    ...when(needs !== 'nothing', 401, 403),
    ...when(path.includes('{'), 404),
    ...when(path.includes('{workflow}'), 409, 422),
    ...when(body, 408, 413, 415, 422),
  ];
}
