import * as z from 'zod';
import { Comparison } from '../engine/schemas/comparison.ts';
import { Variance } from '../engine/schemas/variance.ts';
import { compare } from '../services/reporting/comparison.ts';
import { measureVariance } from '../services/reporting/variance.ts';
import { Name, Reference } from '../services/schemas/common.ts';
import { renderComparison } from '../views/comparison.ts';
import { renderComparisonJunit } from '../views/comparison-junit.ts';
import { renderVariance } from '../views/variance.ts';
import type { App } from './env.ts';
import { contextOf } from './middleware/access.ts';
import { createRouter, json, operation } from './operation.ts';
import { InWorkflow, regrade, versionOrRuns, WORKFLOW } from './parameters.ts';
import { alsoAs, formats, READABLE, rendered } from './renderings.ts';

export const comparisonRoutes: App = createRouter();

const FOR_CI = [...READABLE, 'junit'] as const;
const common = { method: 'get' as const, tags: ['Several runs'], needs: 'read' as const };

const variance = operation({
  ...common,
  path: `${WORKFLOW}/variance`,
  operationId: 'getVariance',
  summary: 'Measure the noise between runs',
  description: 'The spread of each rate over a version or a list of runs, the worst run, and the records that flip.',
  request: { params: InWorkflow, query: z.object({ ...versionOrRuns, format: formats(READABLE), ...regrade }) },
  responses: { 200: alsoAs(json(Variance, 'The variance.'), READABLE) },
});

comparisonRoutes.openapi(variance, async (c) => {
  const { format, ...request } = c.req.valid('query');
  const answer = await measureVariance(contextOf(c), request);
  return format === 'json' ? c.json(answer, 200) : rendered(c, format, renderVariance(answer, format));
});

const comparison = operation({
  ...common,
  path: `${WORKFLOW}/comparison`,
  operationId: 'getComparison',
  summary: 'Compare two versions or runs',
  description:
    'One verdict on the change in the silent error rate, with the records fixed and broken and the price in reviews. Each side is a version, with all of its usable runs, or one run.',
  request: {
    params: InWorkflow,
    query: z.object({
      before_version: Name.optional().describe("With neither this nor `before`, the workflow's baseline is used."),
      after_version: Name.optional().describe('The version to judge. Give this or `after`.'),
      before: Name.optional().describe('One run, in place of `before_version`.'),
      after: Name.optional().meta({ description: 'One run, in place of `after_version`.', example: 'tuesday' }),
      before_key: Reference.optional().describe(
        'Grade the earlier side on this key, to show what a change of key did.',
      ),
      format: formats(FOR_CI),
      ...regrade,
    }),
  },
  responses: { 200: alsoAs(json(Comparison, 'The comparison.'), FOR_CI) },
});

comparisonRoutes.openapi(comparison, async (c) => {
  const { format, ...request } = c.req.valid('query');
  const answer = await compare(contextOf(c), request);
  if (format === 'json') return c.json(answer, 200);
  return rendered(c, format, format === 'junit' ? renderComparisonJunit(answer) : renderComparison(answer, format));
});
