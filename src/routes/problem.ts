import { HTTPException } from 'hono/http-exception';
import * as z from 'zod';
import { Refusal, type RefusalStatus } from '../refusal.ts';
import { DatabaseError } from '../store/database-error.ts';
import { databaseRefusal } from './database-refusals.ts';
import type { RequestContext } from './env.ts';

export const TITLES: Record<RefusalStatus, string> = {
  400: 'Bad request',
  401: 'No valid token',
  403: 'Not allowed',
  404: 'Not found',
  408: 'Not sent in time',
  409: 'Conflicts with what is stored',
  413: 'Too large',
  415: 'Unsupported format',
  422: 'Content refused',
  429: 'Too many requests',
  500: 'Internal error',
  503: 'Unavailable',
};

export const ProblemDetails = z
  .object({
    type: z.string().describe("A link to the code's row in the catalogue."),
    title: z.string(),
    status: z.int(),
    detail: z.string().describe('The first few records at fault, and the remedy.'),
    code: z.string(),
    request_id: z.string(),
    problems: z
      .array(
        z.object({
          code: z.string(),
          message: z.string(),
          record: z.string().optional(),
          row: z.int().optional(),
          field: z.string().optional(),
        }),
      )
      .optional()
      .describe('The first 100.'),
    problem_count: z.int().optional(),
  })
  .meta({ id: 'Problem', description: 'An error, as RFC 9457 describes. A refused request stores no content.' });
type Problem = z.infer<typeof ProblemDetails>;

const CROSS_SITE = 'This form was sent from another site. Open the page and send it from there.';
const DELETED_MEANWHILE = 'The workflow or run was deleted while this request was under way.';
const OUR_FAULT = 'Something went wrong on our side. Quote the request id when you report it.';

/** Any error that is not a refusal is told in words of our own, because its message could hold a record or a secret. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof HTTPException && error.status === 403) return new Refusal(403, 'cross_site', CROSS_SITE);
  if (error instanceof DatabaseError && error.isOrphaned) return new Refusal(404, 'not_found', DELETED_MEANWHILE);
  if (error instanceof DatabaseError && error.fault !== 'statement_refused') return databaseRefusal(error.fault);
  return new Refusal(500, 'internal_error', OUR_FAULT);
}

export function answerWithProblem(error: unknown, c: RequestContext): Response {
  const { status, code, message, problems } = asRefusal(error);
  const problem: Problem = {
    type: new URL(`/docs/catalogue#${code}`, c.req.url).href,
    title: TITLES[status],
    status,
    detail: message,
    code,
    request_id: c.var.requestId,
    ...(problems && { problems: problems.listed, problem_count: problems.count }),
  };
  if (status === 401) c.header('WWW-Authenticate', 'Bearer');
  if (status === 429 || status === 503) c.header('Retry-After', code === 'rate_limited' ? '60' : '5');
  return c.body(JSON.stringify(problem), status, { 'Content-Type': 'application/problem+json' });
}
