import * as z from 'zod';
import { Comparison } from '../engine/schemas/comparison.ts';
import { Variance } from '../engine/schemas/variance.ts';
import { compare } from '../services/reporting/comparison.ts';
import { measureVariance } from '../services/reporting/variance.ts';
import { Name, Reference } from '../services/schemas/common.ts';
import { renderComparison } from '../views/comparison.ts';
import { renderVariance } from '../views/variance.ts';
import type { App } from './env.ts';
import { contextOf } from './middleware/access.ts';
import { json, operation } from './operation.ts';
import { choice, InWorkflow, regrade, WORKFLOW } from './parameters.ts';
import { alsoAs, formats, READABLE, rendered } from './renderings.ts';

const common = { method: 'get' as const, tags: ['Several runs'], needs: 'read' as const };

const variance = operation({
  ...common,
  path: `${WORKFLOW}/variance`,
  operationId: 'getVariance',
  summary: 'Measure the noise between runs',
  description: 'The spread of each rate over a version or a list of runs, the worst run, and the records that flip.',
  request: { params: InWorkflow, query: z.object({ ...choice, format: formats(READABLE), ...regrade }) },
  responses: { 200: alsoAs(json(Variance, 'The variance.'), READABLE) },
});

const comparison = operation({
  ...common,
  path: `${WORKFLOW}/comparison`,
  operationId: 'getComparison',
  summary: 'Compare two runs',
  description: 'Records fixed and broken, each change against the noise, the price in reviews, and one verdict.',
  request: {
    params: InWorkflow,
    query: z.object({
      before: Name.optional().describe("By default, the workflow's baseline."),
      after: Name.meta({ example: 'tuesday' }),
      before_key: Reference.optional().describe('Grade the before run on this key, to show what a change of key did.'),
      format: formats(READABLE),
      ...regrade,
    }),
  },
  responses: { 200: alsoAs(json(Comparison, 'The comparison.'), READABLE) },
});

export function comparisonRoutes(app: App): void {
  app.openapi(variance, async (c) => {
    const { format, ...request } = c.req.valid('query');
    const answer = await measureVariance(contextOf(c), request);
    return format === 'json' ? c.json(answer, 200) : rendered(c, format, renderVariance(answer, format));
  });

  app.openapi(comparison, async (c) => {
    const { format, ...request } = c.req.valid('query');
    const answer = await compare(contextOf(c), request);
    return format === 'json' ? c.json(answer, 200) : rendered(c, format, renderComparison(answer, format));
  });
}
