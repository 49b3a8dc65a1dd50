import { allocate } from '../../engine/live/allocation.ts';
import { LEAST_DECIDED } from '../../engine/live/rounds.ts';
import { OUT_STRATA, type StratumSizes } from '../../engine/live/strata.ts';
import { suspectConditions } from '../../engine/live/suspects.ts';
import { describeCount } from '../../engine/live/words.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import { Refusal } from '../../refusal.ts';
import { insertRound, sealRound } from '../../store/live/drawing.ts';
import type { NewRound, RoundRequest } from '../schemas/live.ts';
import { roundSizeFor } from '../schemas/live.ts';
import { reviewLimit } from './alerts.ts';
import type { LiveContext } from './context.ts';
import { describeRound } from './rounds.ts';
import { flagAgain, placeByRoute } from './sorting.ts';

/** Draws at random from the records that no round covers yet, which closes the round before. */
export async function drawRound(live: LiveContext, request: RoundRequest): Promise<NewRound> {
  const round = await drawIfAny(live, request);
  if (round) return round;
  const which = request.routes === 'all' ? 'record' : 'record that went out';
  const detail = `There is no ${which} that a round does not cover already. Draw again when more have come in.`;
  throw new Refusal(422, 'nothing_to_draw', detail);
}

export async function drawIfAny(live: LiveContext, request: RoundRequest): Promise<NewRound | undefined> {
  const { db, workflowId, setup, author, now } = live;
  await placeByRoute(live);
  await flagAgain(live);
  const sealed = await sealRound(db, workflowId, [...OUT_STRATA, ...(request.routes === 'all' ? ['held'] : [])]);
  if (!sealed) return undefined;

  const covers = sealed.plain + sealed.suspect;
  // If a sealed round has nothing that went out, an earlier request for all routes sealed it and died. This one
  // finishes it.
  const routes = covers === 0 ? 'all' : (request.routes ?? 'auto');
  const records = { plain: sealed.plain, suspect: sealed.suspect, held: routes === 'all' ? sealed.held : 0 };
  const counts = allocate(roundSizeFor(request, setup.config.live?.checks_per_week), records);
  const size = counts.plain + counts.suspect + counts.held;
  const round = { workflowId, number: sealed.number, covers, size, routes, createdAt: now, ...author };
  const summary = `Round ${round.number} has ${describeCount(size, 'record')} to check. It covers ${describeCount(covers, 'record')} that went out unseen.`;
  if (!(await insertRound(db, round, counts, summary))) return undefined;

  await reviewLimit(live);
  return { ...describeRound({ ...round, checked: 0, isLatest: true }), warnings: drawWarnings(live, records, counts) };
}

function drawWarnings({ setup }: LiveContext, records: StratumSizes, counts: StratumSizes): Message[] {
  const [covers, drawn] = [records.plain + records.suspect, counts.plain + counts.suspect];
  const warnings: Message[] = [];
  if (drawn < Math.min(covers, LEAST_DECIDED)) {
    const message = `A round needs ${LEAST_DECIDED} decided checks of records that went out, so this one will never count in the rate.`;
    warnings.push({ code: 'round_too_small', message });
  }
  if (covers > 0 && records.suspect === 0 && suspectConditions(setup).length > 0) {
    const message =
      'No record was a suspect, so the draw was a plain one. If some should be, check how the conditions spell their fields and values.';
    warnings.push({ code: 'no_suspects', message });
  }
  return warnings;
}
