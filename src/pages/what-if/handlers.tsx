import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import type { RequestContext } from '../../routes/env.ts';
import { type TradeOffRequest, tradeOffsOf } from '../../services/reporting/trade-offs.ts';
import { checked, Percentage, queryOf } from '../common/fields.ts';
import { orRedraw } from '../common/forms.ts';
import type { Filled } from '../common/parts/form.tsx';
import { openRun, RUN } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { WhatIfPage } from './page.tsx';

const text = z.string().max(LIMITS.textLength).optional();
const Asked = z.object({ gate: text, target: Percentage.optional(), output: text, value: text });

export function whatIfPages(site: Site): void {
  site.get(`${RUN}/what-if`, needs('read'), (c) => {
    const values = queryOf(c);
    return orRedraw(c, whatIf, values, async () => {
      const { gate, target, output, value } = checked(Asked, values);
      const hold = output && value ? { output, value } : undefined;
      return show(c, await whatIf(c, { values }, { gate, target, hold }));
    });
  });
}

async function whatIf(c: RequestContext, form: Filled, asked: TradeOffRequest = {}): Promise<Html> {
  const { context, run, regrade, at } = await openRun(c);
  return <WhatIfPage at={at} form={form} {...(await tradeOffsOf(context, run, regrade, asked))} />;
}
