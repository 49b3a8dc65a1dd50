import * as z from 'zod';
import { SafeThreshold } from '../engine/schemas/threshold.ts';
import { Question, Suggestions, WhatIf } from '../engine/schemas/what-if.ts';
import { tradeOffsOf } from '../services/reporting/trade-offs.ts';
import { renderSuggestions } from '../views/suggestions.ts';
import { renderThreshold } from '../views/threshold.ts';
import { renderWhatIf } from '../views/what-if.ts';
import { readValid } from './bodies.ts';
import type { App } from './env.ts';
import { contextOf, runOf } from './middleware/access.ts';
import { createRouter, json, operation } from './operation.ts';
import { InRun, numeric, RUN, regrade } from './parameters.ts';
import { alsoAs, formats, READABLE, rendered } from './renderings.ts';

export const whatIfRoutes: App = createRouter();

const common = {
  tags: ['What-if'],
  needs: 'read' as const,
  request: { params: InRun, query: z.object({ format: formats(READABLE), ...regrade }) },
};

const whatIf = operation({
  ...common,
  method: 'post',
  path: `${RUN}/what-if`,
  operationId: 'postWhatIf',
  summary: 'Score other routing policies',
  description:
    'Reroutes the recorded run under each policy, or each step of a sweep, and judges it again. Nothing is stored.',
  body: Question,
  responses: { 200: alsoAs(json(WhatIf, 'The policies, beside the run as it was.'), READABLE) },
});

whatIfRoutes.openapi(whatIf, async (c) => {
  const { format, ...basis } = c.req.valid('query');
  const run = await runOf(c);
  const question = readValid(c, Question, 'what-if');
  const answer = (await tradeOffsOf(contextOf(c), run, basis)).whatIf(question);
  return format === 'json' ? c.json(answer, 200) : rendered(c, format, renderWhatIf(answer, format));
});

const suggestions = operation({
  ...common,
  method: 'get',
  path: `${RUN}/suggestions`,
  operationId: 'getSuggestions',
  summary: 'Have hold rules found for you',
  description:
    'The short policies that remove the most silent errors for the fewest needless reviews, each cross-validated.',
  responses: { 200: alsoAs(json(Suggestions, 'The suggestions, cheapest first.'), READABLE) },
});

whatIfRoutes.openapi(suggestions, async (c) => {
  const { format, ...basis } = c.req.valid('query');
  const answer = (await tradeOffsOf(contextOf(c), await runOf(c), basis)).suggestions();
  return format === 'json' ? c.json(answer, 200) : rendered(c, format, renderSuggestions(answer, format));
});

const AS_A_SHARE = 'give a rate above 0 and under 1, such as 0.02 for 2%';

const threshold = operation({
  ...common,
  method: 'get',
  path: `${RUN}/threshold`,
  operationId: 'getThreshold',
  summary: 'Find a safe threshold',
  description:
    "Tries thresholds at the run's own confidences, pays for the search, and gives the one that lets the most records out while the silent error rate is certified under the target.",
  request: {
    params: InRun,
    query: common.request.query.extend({
      target: numeric(z.number(AS_A_SHARE).min(1e-9, AS_A_SHARE).lt(1, AS_A_SHARE)).meta({
        description: 'The highest silent error rate that you accept.',
        example: 0.02,
      }),
      output: z.string().optional().describe('The output whose confidence decides, if several are gated.'),
    }),
  },
  responses: { 200: alsoAs(json(SafeThreshold, 'The threshold, or why there is none.'), READABLE) },
});

whatIfRoutes.openapi(threshold, async (c) => {
  const { format, target, output, ...basis } = c.req.valid('query');
  const answer = (await tradeOffsOf(contextOf(c), await runOf(c), basis)).threshold({ target, output });
  return format === 'json' ? c.json(answer, 200) : rendered(c, format, renderThreshold(answer, format));
});
