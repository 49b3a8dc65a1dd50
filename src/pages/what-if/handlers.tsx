import * as z from 'zod';
import type { SafeThreshold } from '../../engine/schemas/threshold.ts';
import type { Sweep } from '../../engine/schemas/what-if.ts';
import { idsToReplay, recordedRun } from '../../engine/what-if/score-policy.ts';
import { nameRules } from '../../engine/what-if/wording.ts';
import type { RequestContext } from '../../routes/env.ts';
import { type TradeOffs, tradeOffsOf } from '../../services/reporting/trade-offs.ts';
import { Name } from '../../services/schemas/common.ts';
import { downloadIds } from '../common/download.ts';
import { Percentage, parseFields, queryOf } from '../common/fields.ts';
import { attempt } from '../common/forms.ts';
import { runPath } from '../common/paths.ts';
import { RUN_PAGE, runInView } from '../common/place.ts';
import { show } from '../common/respond.tsx';
import { listGradedRuns } from '../common/run-options.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import type { Trial } from './builder.tsx';
import { choicesFor, type RunChoices } from './choices.ts';
import { WhatIfPage } from './page.tsx';
import { policyIn } from './policy-form.ts';

const OtherRun = z.object({ run: Name.optional() });
const Search = z.object({ target: Percentage.optional(), output: z.string().optional() });

export function whatIfPages(site: Site): void {
  site.get(`${RUN_PAGE}/what-if`, needs('read'), showWhatIf);
  site.get(`${RUN_PAGE}/replay.csv`, needs('read'), downloadIdsToReplay);
}

async function showWhatIf(c: RequestContext): Promise<Response> {
  const { context, run, regrade, at } = await runInView(c);
  const values = queryOf(c);
  const other = parseFields(OtherRun, values).run ?? run.name;
  values.delete('run');
  if (other !== run.name) return c.redirect(`${runPath(at.workflow, other)}/what-if?${values}#policy`, 303);

  const tradeOffs = await tradeOffsOf(context, run, regrade);
  const choices = choicesFor(tradeOffs.setup, tradeOffs.judgments);
  const sweep = sweepIn(values, choices);
  const answers = {
    threshold: await attempt(() => searchAsked(tradeOffs, values, choices)),
    trial: await attempt(() => tryPolicy(tradeOffs, values)),
    suggestions: await attempt(tradeOffs.suggestions),
    sweep: await attempt(() => sweep && tradeOffs.whatIf({ sweep })),
  };
  const runs = await listGradedRuns(context);
  const page = <WhatIfPage at={at} values={values} choices={choices} runs={runs} {...answers} />;
  return show(c, page, (answers.threshold.refusal ?? answers.trial.refusal)?.status);
}

async function downloadIdsToReplay(c: RequestContext): Promise<Response> {
  const { context, run, regrade } = await runInView(c);
  const tradeOffs = await tradeOffsOf(context, run, regrade);
  const trial = tryPolicy(tradeOffs, queryOf(c));
  const ids = trial ? idsToReplay(recordedRun(tradeOffs.setup, tradeOffs.judgments), trial.policy) : [];
  return downloadIds(c, `${run.name}-replay.csv`, ids);
}

function searchAsked(
  { threshold }: TradeOffs,
  values: URLSearchParams,
  choices: RunChoices,
): SafeThreshold | undefined {
  const { target, output = choices.searchable[0] } = parseFields(Search, values);
  return target === undefined ? undefined : threshold({ target, output });
}

function tryPolicy({ setup, whatIf }: TradeOffs, values: URLSearchParams): Trial | undefined {
  const policy = policyIn(values);
  if (!policy) return undefined;
  return {
    policy,
    table: whatIf({ policies: [policy] }),
    rulesInWords: policy.hold_if && nameRules(setup, policy.hold_if),
  };
}

/** The form sends `gate/OUTPUT` or `floor`. With nothing sent, the first gate is swept. */
function sweepIn(values: URLSearchParams, { gates }: RunChoices): Sweep | undefined {
  const asked = values.get('sweep');
  if (asked === 'floor') return { floor: true, from: 0, to: 1, step: 0.1 };
  const gate = asked ? asked.replace(/^gate\//, '') : gates[0]?.output;
  return gate === undefined ? undefined : { gate };
}
