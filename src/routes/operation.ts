import { Buffer } from 'node:buffer';
import type { RouteConfig } from '@hono/zod-openapi';
import { OpenAPIHono } from '@hono/zod-openapi';
import type { MiddlewareHandler } from 'hono';
import * as z from 'zod';
import { didYouMean, listSome, quote } from '../engine/words.ts';
import { Refusal } from '../refusal.ts';
import type { Weigh } from './admission/weights.ts';
import type { App, Env } from './env.ts';
import { authorize, type Needs, requireWorkflow } from './middleware/access.ts';

/** Each resource has a router, which answers a parameter that fails its schema with a refusal like any other. */
export function createRouter(): App {
  return new OpenAPIHono<Env>({
    defaultHook: (result) => {
      if (!result.success) throw badParameters(result.error);
    },
  });
}

/** A route declares these beside OpenAPI's own fields, and both its checks and its reference are made from them. */
interface RouteExtras {
  needs: Needs;
  /** This weighs the stored data that the handler loads. Without it, admission assumes the key and two runs. */
  holds?: Weigh;
  /** Handlers read bodies through intake, whose refusals name the remedy, so the router leaves them alone. */
  body?: z.ZodType | 'file';
}

export type Operation = RouteConfig &
  RouteExtras &
  Required<Pick<RouteConfig, 'operationId' | 'summary' | 'description'>>;

/** Adds the checks that every route gets to its contract, so that no route can leave one out. */
export function operation<const Contract extends Operation>(contract: Contract): Contract {
  const known = Object.keys((contract.request?.query as z.ZodObject | undefined)?.shape ?? {});
  const inWorkflow = contract.path.includes('{workflow}/') ? [requireWorkflow] : [];
  const withoutBody = contract.body ? [] : [refuseParametersInBody(known)];
  return {
    ...contract,
    middleware: [
      authorize(contract.needs, contract.holds),
      ...inWorkflow,
      refuseUnknownParameters(known),
      ...withoutBody,
    ],
  };
}

export interface JsonAnswer<Schema> {
  description: string;
  content: { 'application/json': { schema: Schema } };
}

export function json<Schema extends z.ZodType>(schema: Schema, description: string): JsonAnswer<Schema> {
  return { description, content: { 'application/json': { schema } } };
}

type PageSchema<Item extends z.ZodType> = z.ZodObject<{
  data: z.ZodArray<Item>;
  next_cursor: z.ZodNullable<z.ZodString>;
}>;

export function pageSchema<Item extends z.ZodType>(item: Item): PageSchema<Item> {
  return z.object({ data: z.array(item), next_cursor: z.string().nullable() });
}

export function jsonPage<Item extends z.ZodType>(item: Item, description: string): JsonAnswer<PageSchema<Item>> {
  return json(pageSchema(item), description);
}

function badParameters({ issues }: z.ZodError): Refusal {
  const sentences = issues.map(
    ({ path, message }) => `${path.join('.')}: ${message.replace(/.*received undefined$/, 'this is required')}.`,
  );
  return new Refusal(400, 'bad_parameter', sentences.slice(0, 5).join(' '));
}

/** A misspelt `dry_run` would otherwise store the run. */
function refuseUnknownParameters(known: string[]): MiddlewareHandler {
  return (c, next) => {
    const unknown = Object.keys(c.req.query()).find((name) => !known.includes(name));
    if (unknown === undefined) return next();
    const detail = `There is no parameter ${quote(unknown)}.${didYouMean(unknown, known)} This takes ${listSome(known) || 'none'}.`;
    throw new Refusal(400, 'bad_parameter', detail);
  };
}

/** A period that was sent in the body would otherwise be ignored, and its link would share the figures for all time. */
function refuseParametersInBody(known: string[]): MiddlewareHandler<Env> {
  return (c, next) => {
    const sent = Buffer.from(c.var.body).toString();
    const misplaced = known.find((name) => sent.includes(`"${name}"`) || `&${sent}`.includes(`&${name}=`));
    if (misplaced === undefined) return next();
    throw new Refusal(
      400,
      'bad_parameter',
      `This request reads no body. Put ${misplaced} in its URL, as ?${misplaced}=…`,
    );
  };
}
