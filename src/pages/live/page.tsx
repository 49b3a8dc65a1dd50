import type { Statement } from '../../engine/schemas/live.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { currentAlerts } from '../../services/live/alerts.ts';
import { type LiveContext, liveIn } from '../../services/live/context.ts';
import { listRounds } from '../../services/live/rounds.ts';
import { listStatementShares } from '../../services/live/shares.ts';
import { statementOf } from '../../services/live/statement.ts';
import { liveStatus } from '../../services/live/status.ts';
import type { LiveStatus, Round } from '../../services/schemas/live.ts';
import type { Share } from '../../services/schemas/runs.ts';
import { alertTitle } from '../../views/live/words.ts';
import { inPageWords } from '../common/page-words.ts';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import { type SentForm, Submit, TextField } from '../common/parts/form.tsx';
import { RefusalNotice } from '../common/parts/refusal.tsx';
import { StatementBody } from '../common/parts/results.tsx';
import { Card, Fold, Notice, type PageLinks } from '../common/parts/sections.tsx';
import { When } from '../common/parts/text.tsx';
import { WorkflowFrame, type WorkflowInView } from '../common/parts/workflow-frame.tsx';
import { addressesIn, livePath } from '../common/paths.ts';
import { workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { LookUpCard } from '../live-record/page.tsx';
import { ArrivingCard } from './arriving.tsx';
import { type ChosenPeriod, periodOf } from './period.ts';
import { NextStep, RoundsCard } from './rounds.tsx';
import { PeriodForm, SharesCard } from './statement.tsx';

const ROUNDS_SHOWN = 5;
const SHARES_SHOWN = 1000;

export interface LiveProps {
  at: WorkflowInView;
  live: LiveContext;
  status: LiveStatus;

  statement: Statement;
  chosen: ChosenPeriod;
  rounds: Round[];
  roundPages: PageLinks;
  shares: Share[];
  /** All of the page's forms share this, which is safe because no two of their controls have the same name. */
  form: SentForm;
}

export async function livePage(c: RequestContext, form: SentForm, chosen: ChosenPeriod = {}): Promise<Html> {
  const [context, at] = [contextOf(c), workflowInView(c)];
  const live = liveIn(context);
  const status = await liveStatus(live);
  const [alerts, statement, rounds, shares] = await Promise.all([
    currentAlerts(live),
    statementOf(context, periodOf(chosen)),
    listRounds(live, { ...pagingOf(c), limit: ROUNDS_SHOWN }),
    listStatementShares(context, { limit: SHARES_SHOWN }),
  ]);
  // A page that answers a refused form is at the form's address, where there is no next page.
  const roundPages = c.req.method === 'GET' ? pageLinksOf(c, rounds) : {};
  const props = { at, live, status, statement, chosen, rounds: rounds.data, roundPages, shares: shares.data, form };
  return (
    <WorkflowFrame at={at} tab="Live">
      <RefusalNotice form={form} />
      {alerts.map(({ code, message, since }) => (
        <Notice tone="bad" title={alertTitle(code)}>
          <p>{inPageWords(message)}</p>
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
