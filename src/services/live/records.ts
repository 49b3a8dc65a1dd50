import { answersGiven, parseLiveRecord } from '../../engine/live/record.ts';
import type { Setup } from '../../engine/setup.ts';
import { quote } from '../../engine/words.ts';
import { isStorable } from '../../intake/fields.ts';
import { noSuch } from '../../refusal.ts';
import { liveId } from '../../spelling/ids.ts';
import { wasInKey } from '../../store/erasing.ts';
import { wasKeyed } from '../../store/live/keyed.ts';
import { type FoundRecord, findRecord } from '../../store/live/records.ts';
import type * as rounds from '../../store/live/rounds.ts';
import { eraseInput } from '../../store/live/upkeep.ts';
import type { WorkflowContext } from '../context.ts';
import { eraseRecord } from '../keys/erase.ts';
import type { DrawnRecord, LiveRecord } from '../schemas/live.ts';
import { type LiveContext, liveIn } from './context.ts';

type Stored = Pick<rounds.StoredDraw, 'id' | 'body' | 'input' | 'stratum'>;

/** A record need not have been drawn, since a customer may complain of any. */
export async function getLiveRecord(live: LiveContext, id: string): Promise<LiveRecord> {
  const found = await requireRecord(live, id);
  return {
    ...describeRecord(live.setup, found),
    route: found.route,
    failed_call: found.failed,
    at: found.at.toISOString(),
    version: found.version || null,
    round: found.drawnIn,
  };
}

/**
 * Answers a privacy request. The record's outputs and checks stay, and so does every live figure. If its check was
 * added to the key, the key has a copy of the input, so the record is erased there too.
 */
export async function eraseLiveInput(context: WorkflowContext, asked: string): Promise<void> {
  const live = liveIn(context);
  const { db, workflowId, author } = live;
  const { id } = await requireRecord(live, asked);
  if ((await wasKeyed(db, workflowId, id)) && (await wasInKey(db, workflowId, id))) await eraseRecord(context, id);
  await eraseInput(db, workflowId, id, author);
}

async function requireRecord({ db, workflowId }: LiveContext, id: string): Promise<FoundRecord> {
  const found = isStorable(id) ? await findRecord(db, workflowId, liveId(id)) : undefined;
  if (!found) throw noSuch('live record', quote(id));
  return found;
}

/** Whoever checks sees no flag, confidence or stratum, nor that a person has seen the record before. */
export function describeDrawn(setup: Setup, drawn: Stored): DrawnRecord {
  const { route } = parseLiveRecord(setup, drawn.body);
  const wasDropped = drawn.stratum === 'held' && isDropRoute(setup, route);
  return { ...describeRecord(setup, drawn), ...(wasDropped && { dropped_as: route }) };
}

function isDropRoute({ classes }: Setup, route: string): boolean {
  return classes.get(route) === 'block' || classes.get(route) === 'exclude';
}

function describeRecord(setup: Setup, { id, body, input }: Stored): DrawnRecord {
  const inputs: Record<string, unknown> = JSON.parse(input ?? '{}');
  const [first = null, ...others] = Object.values(inputs);
  const hasSeveral = others.length > 0 || (input !== null && setup.inputFields.length > 1);
  return { id, input: hasSeveral ? inputs : first, outputs: answersGiven(setup, body) };
}
