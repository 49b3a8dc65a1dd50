import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import type { LiveContext } from '../../services/live/context.ts';
import { liveIn } from '../../services/live/context.ts';
import { Name } from '../../services/schemas/common.ts';
import { instantsIn } from '../../spelling/instants.ts';
import { holdsKey, type Weigh } from '../admission/weights.ts';
import type { RequestContext } from '../env.ts';
import { contextOf } from '../middleware/access.ts';
import { numeric, WORKFLOW } from '../parameters.ts';

export const LIVE = `${WORKFLOW}/live` as const;

export const tags = ['Live traffic'];

export const holdsLivePage: Weigh = () => LIMITS.livePageBytes;

export const holdsChecksAndKey: Weigh = async (c, bytes) =>
  LIMITS.livePageBytes + LIMITS.keyFromChecksBytes + (await holdsKey(c, bytes));

export const RoundNumber = numeric(z.int().min(1).max(1_000_000_000)).meta({ example: 1 });

const ISO = /^[12]\d{3}-\d\d-\d\d(T([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d+)?)?(Z|[-+ ]\d\d:?\d\d)?)?$/;

/** A `+` that was not escaped arrives as a space. */
const Moment = z.string().transform((text, context) => {
  const [time] = ISO.test(text) ? instantsIn(text.replace(' ', '+')) : [];
  if (time !== undefined) return new Date(time);
  context.addIssue('give a date such as 2026-03-01, or a time such as 2026-03-01T09:30:00+01:00');
  return z.NEVER;
});

export const period = {
  from: Moment.optional().describe('The first moment of the period: a date, or a time. With no zone it is in UTC.'),
  to: Moment.optional().describe('The first moment after the period.'),
  version: Name.optional().describe('Only the records that were posted under this version.'),
};

export function liveOf(c: RequestContext): LiveContext {
  return liveIn(contextOf(c));
}
