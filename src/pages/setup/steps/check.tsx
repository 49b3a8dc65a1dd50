import { listSome, quote } from '../../../engine/words.ts';
import { overlap } from '../../../intake/fields.ts';
import type { Refusal } from '../../../refusal.ts';
import type { SetupTrial } from '../../../services/setup.ts';
import { findingsSection } from '../../../views/report/findings.ts';
import { reportOpening } from '../../../views/report.ts';
import { Blocks } from '../../common/parts/blocks.tsx';
import { Card, Fold, Notice } from '../../common/parts/sections.tsx';
import { WhatWasRead } from '../../common/parts/what-was-read.tsx';
import type { Html } from '../../common/render.ts';
import { AskEach } from '../../config-form/ask.tsx';
import { isGraded } from '../../config-form/config.ts';
import { pointToQuestions } from '../../config-form/mentions.ts';
import { formOf, type Progress } from '../progress.ts';
import { StepFrame } from './frame.tsx';
import type { QuestionsProps } from './questions.tsx';

export function CheckStep({ progress, rehearsal, ...frame }: QuestionsProps & { rehearsal: SetupTrial }): Html {
  const { config, run, graded } = rehearsal;
  const unread = unreadColumns(progress);
  return (
    <StepFrame {...frame} step="check" to="finish" nextLabel={graded ? 'Freeze the key' : 'Make the workflow'}>
      <div class="columns">
        {graded && (
          <Card title="Read from the key">
            <WhatWasRead reading={graded.key} />
            {unread.length > 0 && <p class="muted">Not read, and so not graded: {listSome(unread.map(quote))}.</p>}
          </Card>
        )}
        <Card title={graded ? 'Read from the sample run' : 'Read from the past records'}>
          <WhatWasRead reading={run} />
        </Card>
      </div>
      {progress.answers.routing.by === 'gate' && !run.routes.auto && (
        <Notice tone="warn" title="No record is confident enough to go out">
          <p>
            An unknown confidence never is. Under Columns, choose the confidence of each output that has a threshold.
          </p>
        </Notice>
      )}
      {graded?.agreesEverywhere && (
        <Notice tone="warn" title="The run agrees with the key on every answer">
          <p>
            That is rare. Under Columns, check that each of the workflow's answers is not a copy of the key's own
            column.
          </p>
        </Notice>
      )}
      {graded && <Blocks of={[...reportOpening(graded.report), ...findingsSection(graded.report, 'silent_errors')]} />}
      <Card title="Does this look right?" lead={whatFollows(rehearsal)}>
        <Fold title="These settings, as JSON">
          <pre class="input">{JSON.stringify(config, null, 2)}</pre>
        </Fold>
      </Card>
    </StepFrame>
  );
}

/** The dry run was refused. Any question that the refusal points to is asked again, right under it. */
export function RefusedStep({ progress, refusal: raw, ...frame }: QuestionsProps & { refusal: Refusal }): Html {
  const { refusal, paths } = pointToQuestions(raw, progress.answers);
  return (
    <StepFrame {...frame} step="check" refusal={refusal} to="check" nextLabel="Try again">
      <Card lead="To change a file or an earlier answer, go back to its step. Your answers are kept.">
        <AskEach form={formOf(progress)} at={paths} />
      </Card>
    </StepFrame>
  );
}

function whatFollows({ run, graded }: SetupTrial): string {
  if (!graded)
    return 'These records are stored as live records. Next you draw a few at random and check them. That gives the real silent error rate, and your first key.';
  const fate = graded.isWhole
    ? 'The sample has every record, so it is kept as the first run.'
    : `The sample has ${run.records} of the key's ${graded.key.records} records, so it is not kept.`;
  return `Once frozen, the key changes only by a new version with a reason, so that runs can be compared fairly. ${fate}`;
}

function unreadColumns({ answers, columns: { key = [] } }: Progress): string[] {
  const { ids, inputs, groupFields, routing, outputs, trap_field, duplicate_of_field } = answers;
  const graded = outputs.filter(isGraded).flatMap(({ key_field, field }) => [key_field, field]);
  const read = [
    ids.key,
    inputs,
    groupFields,
    graded,
    routing.field,
    routing.gold_field,
    trap_field,
    duplicate_of_field,
  ].flat();
  return key.map(({ name }) => name).filter((name) => !read.some((field) => field && overlap(field, name)));
}
