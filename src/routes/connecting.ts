import * as z from 'zod';
import { recordFields } from '../engine/record-fields.ts';
import { RecordField } from '../engine/schemas/record-fields.ts';
import { setupFrom } from '../services/materials.ts';
import { holdsNothing } from './admission/weights.ts';
import type { App } from './env.ts';
import { contextOf, sessionOf } from './middleware/access.ts';
import { createRouter, json, operation } from './operation.ts';
import { InWorkflow, WORKFLOW } from './parameters.ts';

export const connectingRoutes: App = createRouter();

// A tool such as n8n or Zapier calls these routes while someone sets up a step.

const OwnToken = z.object({ id: z.uuid(), name: z.string(), scopes: z.array(z.string()) }).meta({ id: 'OwnToken' });

const me = operation({
  method: 'get',
  path: '/v1/me',
  operationId: 'getOwnToken',
  tags: ['Tokens'],
  summary: 'Test a token',
  description: 'The name and scopes of the token that asks.',
  needs: 'token',
  responses: { 200: json(OwnToken, 'The token works.') },
});

connectingRoutes.openapi(me, (c) => {
  const { tokenId, name, scopes } = sessionOf(c).caller;
  return c.json({ id: tokenId, name, scopes }, 200);
});

const fields = operation({
  method: 'get',
  path: `${WORKFLOW}/fields`,
  operationId: 'listFields',
  tags: ['Workflows'],
  holds: holdsNothing,
  summary: "List a record's fields",
  description: "The fields that this workflow's config reads from a run's record or a live one.",
  needs: 'any',
  request: { params: InWorkflow },
  responses: { 200: json(z.object({ data: z.array(RecordField) }), 'Every field.') },
});

connectingRoutes.openapi(fields, (c) =>
  c.json({ data: recordFields(setupFrom(contextOf(c).workflow.configBody)) }, 200),
);
