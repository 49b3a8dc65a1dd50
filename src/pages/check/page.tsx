import { counted } from '../../engine/live/words.ts';
import type { Verdict } from '../../engine/schemas/live.ts';
import type { Setup } from '../../engine/setup.ts';
import { LIMITS } from '../../limits.ts';
import type { ToCheck } from '../../services/live/checking.ts';
import type { NextCheck } from '../../services/schemas/live.ts';
import type { SentForm } from '../common/parts/form.tsx';
import { PageFrame } from '../common/parts/layout.tsx';
import { Empty, Heading, type Link } from '../common/parts/sections.tsx';
import type { WorkflowInView } from '../common/parts/workflow-frame.tsx';
import { livePath, withQuery } from '../common/paths.ts';
import type { Html } from '../common/render.ts';
import { VERDICT_WORDS } from './answer.ts';
import { CheckCard, Shortcut } from './card.tsx';

interface CheckProps {
  at: WorkflowInView;
  setup: Setup;
  /** The round that was asked for, if not the latest. */
  round: string | undefined;
  /** It is missing when one record was asked for by its id. */
  next: NextCheck | undefined;
  opened: ToCheck | undefined;
  last: { id: string; verdict: Verdict } | undefined;
  form: SentForm;
}

export function checkPath(workflow: string, query: Record<string, string | undefined> = {}): string {
  return withQuery(livePath(workflow, '/check'), query);
}

export function CheckPage({ at, setup, round, next, opened, last, form }: CheckProps): Html {
  const { viewer, workflow } = at;
  const trail: Link[] = [viewer.mayRead ? [workflow, livePath(workflow)] : ['Workflows', '/']];
  const standing = opened?.standing && `The check that stands says: ${VERDICT_WORDS[opened.standing.verdict]}.`;
  return (
    <PageFrame title={`Check · ${workflow}`} viewer={viewer}>
      <Heading title={`Check ${workflow}`} trail={trail} lead={next ? describeProgress(next) : standing} />
      {next && next.size > 0 && <progress aria-label="Checked" value={next.size - next.unchecked} max={next.size} />}
      {opened && (
        <CheckCard
          setup={setup}
          opened={opened}
          action={checkPath(workflow, { round, id: opened.record.id })}
          form={form}
        />
      )}
      {next && !opened && <NothingToCheck at={at} next={next} />}
      {last && (
        <p role="status">
          Saved {last.id}: <b>{VERDICT_WORDS[last.verdict]}</b>.{' '}
          <a href={checkPath(workflow, { round, id: last.id })} aria-keyshortcuts="U">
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
    <Empty title={title}>
      <p>{text}</p>
      {at.viewer.mayRead && (
        <a class="button primary" href={livePath(at.workflow)}>
          Go to the Live page
        </a>
      )}
    </Empty>
  );
}

function whyNothing({ round, unchecked }: NextCheck): [title: string, text: string] {
  if (round === null) return ['No round has been drawn yet', 'An editor can draw one on the Live page.'];
  if (unchecked === 0) return ['This round is checked', 'There is nothing more to check until the next one is drawn.'];
  return [
    'The rest is with others',
    `Someone else has the last ${counted(unchecked, 'record')} open. What they leave for ${LIMITS.checkHoldMinutes} minutes comes back here.`,
  ];
}
