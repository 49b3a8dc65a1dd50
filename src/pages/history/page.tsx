import { whyUnusable } from '../../engine/report/usable.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { historyOf } from '../../services/runs/runs.ts';
import type { DescribedRun } from '../../services/schemas/runs.ts';
import { FIGURES } from '../../views/words/figures.ts';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import { PostButton } from '../common/parts/form.tsx';
import { NoRuns } from '../common/parts/no-runs.tsx';
import { RateFigure, scaleFor } from '../common/parts/rate.tsx';
import { statusOf } from '../common/parts/run-status.tsx';
import { Card, Fold, LinkButton, Pager, Terms } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { SmallWhen } from '../common/parts/text.tsx';
import { WorkflowFrame, type WorkflowInView } from '../common/parts/workflow-frame.tsx';
import { runPath, withQuery, workflowPath } from '../common/paths.ts';
import { workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { HistoryPlot } from './plot.tsx';

const WORDINGS = [
  FIGURES.silent_error_rate,
  FIGURES.straight_through,
  FIGURES.needless_reviews,
  { label: 'Range', meaning: 'where the true rate could lie, with 95% confidence' },
  { label: 'Version', meaning: 'runs of one version are repeats of the same workflow, so they show its noise' },
  { label: 'Baseline', meaning: 'the released version or run, which changes are compared with' },
];

export async function historyPage(c: RequestContext): Promise<Html> {
  const at = workflowInView(c);
  const page = await historyOf(contextOf(c), pagingOf(c));
  const runs = page.data;
  return (
    <WorkflowFrame at={at} tab="History">
      {runs.length === 0 && <NoRuns at={at} />}
      {runs.some((run) => run.headline) && (
        <Card
          title="Silent errors over time"
          lead="Of the records that went out unseen, the share that needed a person. Lower is better."
        >
          <HistoryPlot runs={runs} baseline={at.baseline} />
          <Fold title="What these figures mean">
            <Terms of={WORDINGS} />
          </Fold>
        </Card>
      )}
      {[...new Set(runs.map((run) => run.version))].map((version) => (
        <Version at={at} version={version} all={runs} />
      ))}
      <Pager {...pageLinksOf(c, page)} />
    </WorkflowFrame>
  );
}

function Version({ at, version, all }: { at: WorkflowInView; version: string | null; all: DescribedRun[] }): Html {
  const runs = all.filter((run) => run.version === version);
  const scale = scaleFor(all.flatMap((run) => run.headline?.silent_error_rate ?? []));
  // Every version has each of the last two columns or none does, so that their tables line up.
  const noStatus = all.some((run) => statusOf(run, at.baseline)) ? null : undefined;
  const hasFailedCalls = all.some((run) => run.headline?.failed_calls);
  return (
    <section class="card runs">
      <header class="heading">
        <h2>{version === null ? 'No version' : `Version ${version}`}</h2>
        {version !== null && <VersionLinks at={at} version={version} usable={runs.filter(isUsable).length} />}
      </header>
      <Table
        rows={runs}
        columns={[
          ['Run', (run) => <RunName at={at} run={run} />],
          [
            FIGURES.silent_error_rate.label,
            ({ headline }) => headline && <RateFigure rate={headline.silent_error_rate} scale={scale} />,
          ],
          [
            FIGURES.straight_through.label,
            ({ headline }) => headline && <RateFigure rate={headline.straight_through} />,
          ],
          [FIGURES.needless_reviews.label, ({ headline }) => headline?.needless_reviews ?? null, 'right'],
          [
            FIGURES.failed_calls.label,
            ({ headline }) => (hasFailedCalls ? (headline?.failed_calls ?? null) : undefined),
            'right',
          ],
          ['Status', (run) => statusOf(run, at.baseline) ?? noStatus],
        ]}
      />
    </section>
  );
}

function VersionLinks({ at, version, usable }: { at: WorkflowInView; version: string; usable: number }): Html | null {
  if (usable === 0) return null;
  const path = workflowPath(at.workflow);
  return (
    <div class="actions">
      <LinkButton to={withQuery(`${path}/comparison`, { after_version: version })}>Compare</LinkButton>
      {usable > 1 && <LinkButton to={withQuery(`${path}/noise`, { version })}>Noise between these runs</LinkButton>}
      {at.viewer.mayEdit && at.baseline?.version !== version && (
        <PostButton to={withQuery(`${path}/baseline`, { version })}>Make this version the baseline</PostButton>
      )}
    </div>
  );
}

function isUsable({ headline, warnings, discarded }: DescribedRun): boolean {
  return headline !== null && discarded === null && !whyUnusable({ headline, warnings });
}

function RunName({ at, run }: { at: WorkflowInView; run: DescribedRun }): Html {
  return (
    <>
      <a href={runPath(at.workflow, run.name)}>{run.name}</a>
      <SmallWhen at={run.created_at} />
      {(run.discarded ?? run.note) && <small>{run.discarded ?? run.note}</small>}
    </>
  );
}
