import * as z from 'zod';
import { Question, Suggestions, WhatIf } from '../engine/schemas/what-if.ts';
import { suggestionsOf, whatIfOf } from '../services/reporting/reports.ts';
import { renderSuggestions, renderWhatIf } from '../views/what-if.ts';
import { readValid } from './bodies.ts';
import type { App } from './env.ts';
import { contextOf, runOf } from './middleware/access.ts';
import { json, operation } from './operation.ts';
import { InRun, RUN, regrade } from './parameters.ts';
import { alsoAs, formats, READABLE, rendered } from './renderings.ts';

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

export function whatIfRoutes(app: App): void {
  app.openapi(whatIf, async (c) => {
    const { format, ...basis } = c.req.valid('query');
    const run = await runOf(c);
    const answer = await whatIfOf(contextOf(c), run, basis, readValid(c, Question, 'what-if'));
    return format === 'json' ? c.json(answer, 200) : rendered(c, format, renderWhatIf(answer, format));
  });

  app.openapi(suggestions, async (c) => {
    const { format, ...basis } = c.req.valid('query');
    const answer = await suggestionsOf(contextOf(c), await runOf(c), basis);
    return format === 'json' ? c.json(answer, 200) : rendered(c, format, renderSuggestions(answer, format));
  });
}
