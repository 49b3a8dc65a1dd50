import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Context } from 'hono';
import type { Refusal } from '../refusal.ts';
import type { Access } from '../store/access.ts';
import type { Database } from '../store/database.ts';

export interface Bindings {
  DATABASE_URL: string;
  /** Where the driver sends its queries, when that is not Neon. */
  DATABASE_ENDPOINT?: string;
  OPERATOR_TOKEN?: string;
  RATE_LIMITER: { limit: (options: { key: string }) => Promise<{ success: boolean }> };
  ASSETS?: { fetch: (request: Request) => Promise<Response> };
  /** Not a binding: the queue adds it for a request that it has no place for. */
  turnedAway?: Refusal;
}

export interface Env {
  Bindings: Bindings;
  Variables: {
    requestId: string;
    db: Database;
    /** Set once a token has been admitted. */
    access: Access;
  };
}

export type App = OpenAPIHono<Env>;
export type RequestContext = Context<Env>;
