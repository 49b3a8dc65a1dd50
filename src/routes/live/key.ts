import * as z from 'zod';
import { keyFromChecks } from '../../services/live/key-from-checks.ts';
import { Remark } from '../../services/schemas/common.ts';
import { KeyVersion } from '../../services/schemas/keys.ts';
import type { App } from '../env.ts';
import { contextOf } from '../middleware/access.ts';
import { createRouter, json, operation } from '../operation.ts';
import { InWorkflow, WORKFLOW } from '../parameters.ts';
import { holdsChecksAndKey, tags } from './parameters.ts';

export const keyFromChecksRoutes: App = createRouter();

const fromChecks = operation({
  method: 'post',
  path: `${WORKFLOW}/keys/from-checks`,
  operationId: 'addChecksToKey',
  tags,
  summary: 'Add checked records to the key',
  description:
    'Adds each checked record that has a whole answer, which is `fine` or a correction. With no key yet, it freezes the first. The warnings name what was left out.',
  needs: 'edit',
  holds: holdsChecksAndKey,
  request: {
    params: InWorkflow,
    query: z.object({
      reason: Remark.optional().describe('With a reason, a check also replaces a different answer that the key has.'),
    }),
  },
  responses: { 200: json(KeyVersion, 'There was nothing to add.'), 201: json(KeyVersion, 'The new key.') },
});

keyFromChecksRoutes.openapi(fromChecks, async (c) => {
  const { key, created } = await keyFromChecks(contextOf(c), c.req.valid('query').reason);
  return c.json(key, created ? 201 : 200);
});
