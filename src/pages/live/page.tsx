import type { Alert, Statement } from '../../engine/schemas/live.ts';
import type { Live } from '../../services/live/context.ts';
import type { LiveStatus, Round } from '../../services/schemas/live.ts';
import type { Share } from '../../services/schemas/runs.ts';
import { alertTitle } from '../../views/live/words.ts';
import { RefusalNotice, type SentForm, Submit, TextField } from '../common/parts/form.tsx';
import { Card, Fold, Notice, type PageLinks } from '../common/parts/sections.tsx';
import { When } from '../common/parts/text.tsx';
import { WorkflowFrame, type WorkflowInView } from '../common/parts/workflow-frame.tsx';
import { addressesIn, livePath } from '../common/paths.ts';
import type { Html } from '../common/render.ts';
import { LookUpCard } from '../live-record/page.tsx';
import { StatementBody } from '../statement/body.tsx';
import { ArrivingCard } from './arriving.tsx';
import type { Chosen } from './period.ts';
import { NextStep, RoundsCard } from './rounds.tsx';
import { PeriodForm, SharesCard } from './statement.tsx';

export interface LiveProps {
  at: WorkflowInView;
  live: Live;
  status: LiveStatus;
  alerts: Alert[];
  statement: Statement;
  chosen: Chosen;
  rounds: Round[];
  /** The pages of rounds. */
  pages: PageLinks;
  shares: Share[];
  /** Whichever of the page's forms was sent. No two of them share a control's name. */
  form: SentForm;
}

export function LivePage(props: LiveProps): Html {
  const { at, status, alerts, statement, form } = props;
  return (
    <WorkflowFrame at={at} tab="Live">
      <RefusalNotice form={form} />
      {alerts.map(({ code, message, since }) => (
        <Notice tone="bad" title={alertTitle(code)}>
          <p>{message}</p>
          <small>
            Since <When at={since} />. It closes by itself.
          </small>
        </Notice>
      ))}
      <ArrivingCard {...props} />
      {status.records > 0 && (
        <>
          <NextStep {...props} />
          <PeriodForm {...props} />
          <StatementBody statement={statement} addresses={addressesIn(at.workflow)} />
          <SharesCard {...props} />
          <RoundsCard {...props} />
          {at.viewer.mayEdit && <KeyCard at={at} form={form} />}
          <LookUpCard at={at} form={form} />
        </>
      )}
    </WorkflowFrame>
  );
}

function KeyCard({ at, form }: Pick<LiveProps, 'at' | 'form'>): Html {
  return (
    <Card
      title={at.hasKey ? 'Make tests of the checks' : 'Make a first key of the checks'}
      lead="Each record that was checked as fine, or was given its right answer, joins the key. You can then test a change on them before it goes live."
    >
      <form method="post" action={livePath(at.workflow, '/key')} class="stack">
        {at.hasKey && (
          <Fold title="Where the key has another answer" open={Boolean(form.values.get('reason'))}>
            <TextField
              form={form}
              name="reason"
              label="Why the checks should replace it"
              hint="With no reason, the key keeps its answer."
            />
          </Fold>
        )}
        <Submit>{at.hasKey ? 'Add the checked records to the key' : 'Freeze the first key'}</Submit>
      </form>
    </Card>
  );
}
