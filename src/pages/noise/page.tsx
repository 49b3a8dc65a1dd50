import { RATE_NAMES } from '../../engine/rates.ts';
import type { LeftOut, Variance } from '../../engine/schemas/variance.ts';
import { describeRate, plural } from '../../engine/words.ts';
import { FIGURES, TERMS } from '../../views/words/figures.ts';
import { OUTCOME_LABELS } from '../../views/words/records.ts';
import { describeProvenance } from '../../views/words/report.ts';
import { NO_FLIPS, spreadColumns } from '../../views/words/variance.ts';
import { Card, Fold } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { Messages, Terms, Warnings } from '../common/parts/text.tsx';
import { type InWorkflow, WorkflowFrame } from '../common/parts/workflow-frame.tsx';
import { runPath } from '../common/paths.ts';
import type { Html } from '../common/render.ts';

const MOST_FLIPS = 50;

export function NoisePage({ at, version, variance }: { at: InWorkflow; version: string; variance: Variance }): Html {
  const { runs, worst, metrics, left_out } = variance;
  return (
    <WorkflowFrame at={at} tab="History">
      <Warnings of={variance.warnings} />
      <Card
        title={`Noise over ${plural(runs.length, 'run')} of version ${version}`}
        lead="The same workflow on the same records does not always do the same. A change smaller than this may be chance."
      >
        <p>
          Quote the worst run, <a href={runPath(at.workflow, worst.run)}>{worst.run}</a>. Its silent error rate is{' '}
          <b>{describeRate(worst.silent_error_rate)}</b>.
        </p>
        <Table rows={RATE_NAMES.filter((name) => metrics[name])} columns={spreadColumns(variance)} />
        <Fold title="What these figures mean">
          <Terms of={[...RATE_NAMES.map((name) => FIGURES[name]), TERMS.spread, TERMS.sd]} />
          <p>{describeProvenance(variance)}</p>
        </Fold>
      </Card>
      <RunsLeftOut runs={left_out} />
      <Flips variance={variance} />
    </WorkflowFrame>
  );
}

function Flips({ variance: { unstable, unstable_count: count } }: { variance: Variance }): Html {
  return (
    <Card
      title={`Records that flip (${count})`}
      lead={count === 0 ? NO_FLIPS : 'Their kind of route or their outcome differs from run to run.'}
    >
      <Table
        rows={unstable.slice(0, MOST_FLIPS)}
        columns={[
          ['Record', ({ id }) => id],
          [
            'In each run',
            ({ runs }) =>
              runs.map(({ run, route, outcome }) => <p>{`${run}: ${route}, ${OUTCOME_LABELS[outcome]}`}</p>),
          ],
        ]}
      />
      {count > MOST_FLIPS && <p>Showing the first {MOST_FLIPS}.</p>}
    </Card>
  );
}

export function RunsLeftOut({ runs }: { runs: LeftOut[] }): Html {
  return (
    <Messages
      tone="plain"
      title="Runs left out"
      of={runs.map(({ name, reason }) => ({ message: `${name}: ${reason}` }))}
    />
  );
}
