import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Context } from 'hono';
import type { Access } from '../store/access.ts';
import type { Database } from '../store/database.ts';
import type { Received } from './admission/receive.ts';

export interface Bindings {
  DATABASE_URL: string;
  /** The local server sets this, so that queries go to its bridge and not to Neon. */
  DATABASE_ENDPOINT?: string;
  OPERATOR_TOKEN?: string;
  /** With `1`, webhooks may go to private addresses, and over plain HTTP. */
  UNSEEN_PRIVATE_WEBHOOKS?: string;
  /** The local server sends the Worker's events for it. */
  WEBHOOK_SENDER?: { fetch: (url: string, init: RequestInit) => Promise<Response> };
  RATE_LIMITER: { limit: (options: { key: string }) => Promise<{ success: boolean }> };
  ASSETS?: { fetch: (request: Request) => Promise<Response> };
}

export interface Env {
  Bindings: Bindings;
  Variables: {
    requestId: string;
    db: Database;
    /** This is set once a team's token has been checked. */
    access: Access;
    body: Received;
  };
}

export type App = OpenAPIHono<Env>;
export type RequestContext = Context<Env>;
