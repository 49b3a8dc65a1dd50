import * as z from 'zod';
import { describeCount } from '../../engine/live/words.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import type { RequestContext } from '../../routes/env.ts';
import { holdsChecksAndKey, holdsLivePage, RoundNumber } from '../../routes/live/parameters.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { numeric, originOf } from '../../routes/parameters.ts';
import { streamOf } from '../../routes/renderings.ts';
import { checksInSheet, recordChecks } from '../../services/live/checks.ts';
import { liveIn } from '../../services/live/context.ts';
import { drawRound } from '../../services/live/draw.ts';
import { keyFromChecks } from '../../services/live/key-from-checks.ts';
import { postLive } from '../../services/live/post.ts';
import { findRound } from '../../services/live/rounds.ts';
import { revokeStatementShare, shareStatement } from '../../services/live/shares.ts';
import { roundAsCsv } from '../../services/live/sheet.ts';
import { Name, Remark } from '../../services/schemas/common.ts';
import { RoundRequest } from '../../services/schemas/live.ts';
import { download } from '../common/download.ts';
import { type Feedback, redirectWith } from '../common/feedback.ts';
import { parseFields, queryOf } from '../common/fields.ts';
import { type FormWithFiles, submitFiles } from '../common/files.ts';
import { orRedraw, submit } from '../common/forms.ts';
import { inPageWords } from '../common/page-words.ts';
import { LINK_REVOKED, linkMade, shareLabelIn } from '../common/parts/share-links.tsx';
import { livePath, withQuery } from '../common/paths.ts';
import { LIVE_PAGE } from '../common/place.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { livePage } from './page.tsx';
import { type ChosenPeriod, chosenIn, periodOf } from './period.ts';

const Drawing = RoundRequest.extend({ size: numeric(RoundRequest.shape.size.unwrap()).optional() });

export function livePages(site: Site): void {
  site.get(LIVE_PAGE, needs('read', holdsLivePage), (c) => {
    const values = queryOf(c);
    return orRedraw(c, livePage, values, async () => show(c, await livePage(c, { values }, chosenIn(values))));
  });
  site.get(`${LIVE_PAGE}/rounds/:number/sheet.csv`, needs('read', holdsLivePage), downloadSheet);
  site.post(`${LIVE_PAGE}/records`, needs('ingest', holdsLivePage), submitFiles(livePage, addRecords));
  site.post(`${LIVE_PAGE}/rounds`, needs('edit', holdsLivePage), submit(livePage, draw));
  site.post(`${LIVE_PAGE}/sheet`, needs('edit', holdsLivePage), submitFiles(livePage, addSheet));
  site.post(`${LIVE_PAGE}/key`, needs('edit', holdsChecksAndKey), submit(livePage, addToKey));
  site.post(
    `${LIVE_PAGE}/shares`,
    needs('edit', holdsLivePage),
    submit((c, form) => livePage(c, form, chosenIn(queryOf(c))), share),
  );
  site.post(`${LIVE_PAGE}/shares/:id/revoke`, needs('edit', holdsLivePage), async (c) => {
    await revokeStatementShare(contextOf(c), c.req.param('id'));
    return backWith(c, LINK_REVOKED);
  });
}

async function downloadSheet(c: RequestContext): Promise<Response> {
  const context = contextOf(c);
  const { number } = parseFields(z.object({ number: RoundNumber }), new URLSearchParams(c.req.param()));
  const traffic = liveIn(context);
  const sheet = roundAsCsv(traffic, await findRound(traffic, number));
  return download(c, `${context.workflow.name}-round-${number}.csv`, await streamOf(sheet));
}

async function addRecords(c: RequestContext, { values, upload }: FormWithFiles): Promise<Response> {
  const traffic = liveIn(contextOf(c));
  const { their_version } = parseFields(z.object({ their_version: Name.optional() }), values);
  const { received, repeated, notes, warnings } = await postLive(traffic, upload('records'), their_version);
  const title = `Added ${describeCount(received, 'record')}${repeated > 0 ? `, and had ${repeated} already` : ''}`;
  return backWith(c, feedbackOf(title, warnings, notes));
}

async function draw(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const { number, size, warnings } = await drawRound(liveIn(contextOf(c)), parseFields(Drawing, values));
  return backWith(c, feedbackOf(`Round ${number} has ${describeCount(size, 'record')} to check`, warnings));
}

async function addSheet(c: RequestContext, { upload }: FormWithFiles): Promise<Response> {
  const context = contextOf(c);
  const { recorded, not_drawn } = await recordChecks(context, await checksInSheet(context, upload('sheet')));
  const text = `No round drew ${describeCount(not_drawn, 'record')} in the sheet, and such checks do not count in the rate.`;
  return backWith(c, { title: `Saved ${describeCount(recorded, 'check')}`, text: not_drawn > 0 ? text : undefined });
}

async function addToKey(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const context = contextOf(c);
  const { reason } = parseFields(z.object({ reason: Remark.optional() }), values);
  const { key, created } = await keyFromChecks(context, reason);
  const title = created
    ? `The key is frozen, with ${describeCount(key.records, 'record')}`
    : 'There was nothing to add to the key';
  return backWith(c, feedbackOf(title, key.warnings));
}

async function share(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const context = contextOf(c);
  const chosen = chosenIn(queryOf(c));
  const { url } = await shareStatement(context, { ...periodOf(chosen), label: shareLabelIn(values) }, originOf(c));
  return backWith(c, linkMade(url), chosen);
}

function feedbackOf(title: string, warnings: readonly Message[] = [], notes: readonly Message[] = []): Feedback {
  const text = [...warnings, ...notes].map(({ message }) => inPageWords(message)).join(' ');
  return { tone: warnings.length > 0 ? 'warn' : 'good', title, text };
}

function backWith(c: RequestContext, feedback: Feedback, chosen: ChosenPeriod = {}): Response {
  return redirectWith(c, withQuery(livePath(contextOf(c).workflow.name), chosen), feedback);
}
