import { getCookie, setCookie } from 'hono/cookie';
import * as z from 'zod';
import { describeCount } from '../../engine/live/words.ts';
import { Verdict } from '../../engine/schemas/live.ts';
import { LIMITS } from '../../limits.ts';
import type { RequestContext } from '../../routes/env.ts';
import { RoundNumber } from '../../routes/live/parameters.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { openToCheck } from '../../services/live/checking.ts';
import { liveIn } from '../../services/live/context.ts';
import { nextToCheck } from '../../services/live/rounds.ts';
import { isId } from '../../services/schemas/common.ts';
import type { NextCheck } from '../../services/schemas/live.ts';
import { cookieOptions } from '../common/cookies.ts';
import { parseFields, queryOf } from '../common/fields.ts';
import type { SentForm } from '../common/parts/form.tsx';
import { PageFrame } from '../common/parts/layout.tsx';
import { Empty, Heading, type Link } from '../common/parts/sections.tsx';
import type { WorkflowInView } from '../common/parts/workflow-frame.tsx';
import { checkPath, livePath } from '../common/paths.ts';
import { workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { VERDICT_WORDS } from './answer.ts';
import { CheckCard, Shortcut } from './card.tsx';

const CHECKER_COOKIE = 'unseen_checker';
const Asked = z.object({ round: RoundNumber.optional(), said: Verdict.optional() });

/** The page shows the next free record. With `?id=` it shows that one, whose check is being changed or was refused. */
export async function checkPage(c: RequestContext, form: SentForm): Promise<Html> {
  const live = liveIn(contextOf(c));
  const { round: number, said } = parseFields(Asked, queryOf(c));
  const { id: askedFor, round, last } = c.req.query();
  const next = askedFor ? undefined : await nextToCheck(live, { round: number, checker: checkerOf(c) });
  const id = askedFor || next?.record?.id;
  const opened = id ? await openToCheck(contextOf(c), id) : undefined;
  const at = workflowInView(c);
  const { viewer, workflow } = at;
  const trail: Link[] = [viewer.mayRead ? [workflow, livePath(workflow)] : ['Workflows', '/']];
  const standing = opened?.standing && `The check that stands says: ${VERDICT_WORDS[opened.standing.verdict]}.`;
  return (
    <PageFrame title={`Check · ${workflow}`} viewer={viewer}>
      <Heading title={`Check ${workflow}`} trail={trail} lead={next ? describeProgress(next) : standing} />
      {next && next.size > 0 && <progress aria-label="Checked" value={next.size - next.unchecked} max={next.size} />}
      {opened && (
        <CheckCard setup={live.setup} opened={opened} action={checkPath(workflow, { round, id })} form={form} />
      )}
      {next && !opened && <NothingToCheck at={at} next={next} />}
      {last && said && (
        <p role="status">
          Saved {last}: <b>{VERDICT_WORDS[said]}</b>.{' '}
          <a href={checkPath(workflow, { round, id: last })} aria-keyshortcuts="U">
            Change that check
          </a>
          <Shortcut>U</Shortcut>
        </p>
      )}
      {!next && (
        <p>
          <a href={checkPath(workflow, { round })}>Leave it as it is, and go on</a>
        </p>
      )}
    </PageFrame>
  );
}

function describeProgress({ round, size, unchecked }: NextCheck): string | undefined {
  return round === null ? undefined : `Round ${round}: ${size - unchecked} of ${size} checked`;
}

function NothingToCheck({ at, next }: { at: WorkflowInView; next: NextCheck }): Html {
  const [title, text] = whyNothing(next);
  return (
    <Empty title={title} next={at.viewer.mayRead && ['Go to the Live page', livePath(at.workflow)]}>
      {text}
    </Empty>
  );
}

function whyNothing({ round, unchecked }: NextCheck): [title: string, text: string] {
  if (round === null) return ['No round has been drawn yet', 'An editor can draw one on the Live page.'];
  if (unchecked === 0) return ['This round is checked', 'There is nothing more to check until the next one is drawn.'];
  return [
    'The rest is with others',
    `Someone else has the last ${describeCount(unchecked, 'record')} open. What they leave for ${LIMITS.checkHoldMinutes} minutes comes back here.`,
  ];
}

/** Each browser gets an id of its own, so that two people who share a token are never handed the same record. */
function checkerOf(c: RequestContext): string {
  const known = getCookie(c, CHECKER_COOKIE, cookieOptions(c).prefix);
  if (known && isId(known)) return known;
  const checker = crypto.randomUUID();
  setCookie(c, CHECKER_COOKIE, checker, cookieOptions(c));
  return checker;
}
