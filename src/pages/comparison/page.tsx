import { RATE_NAMES, type RateName } from '../../engine/rates.ts';
import type { Comparison } from '../../engine/schemas/comparison.ts';
import { listSome, plural } from '../../engine/words.ts';
import { briefRegressions, describeNoise, describeShift, VERDICT_LABELS } from '../../views/words/comparison.ts';
import { FIGURES, MISTAKE_NAMES, MISTAKES, TERMS } from '../../views/words/figures.ts';
import { shortFingerprint, signedPoints } from '../../views/words/numbers.ts';
import { type Filled, type Option, Refused, Select, Submit } from '../common/parts/form.tsx';
import { RateFigure, scaleFor } from '../common/parts/rate.tsx';
import { Card, Empty, Fold } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { Badge, capitalized, Messages, sentence, Terms, type Tone, Warnings } from '../common/parts/text.tsx';
import { type InWorkflow, WorkflowFrame } from '../common/parts/workflow-frame.tsx';
import { runPath } from '../common/paths.ts';
import type { Html } from '../common/render.ts';

const MOST_IDS = 100;

const TONES: Record<Comparison['verdict'], Tone> = {
  better: 'good',
  worse: 'bad',
  unreliable: 'warn',
  unclear: 'plain',
  no_change: 'plain',
};

interface ComparisonProps {
  at: InWorkflow;
  runs: string[];
  form: Filled;
  comparison?: Comparison;
}

export function ComparisonPage({ at, runs, form, comparison }: ComparisonProps): Html {
  const options = runs.map((run): Option => [run, run === at.baseline?.run ? `${run} (baseline)` : run]);
  return (
    <WorkflowFrame at={at} tab="Compare">
      {runs.length < 2 ? (
        <Empty title="It takes two graded runs">
          <p>Change the workflow and run it again. This page then says whether the change helped.</p>
        </Empty>
      ) : (
        <form class="inline">
          <Select form={form} name="before" label="Before" options={options} />
          <Select form={form} name="after" label="After" options={options} />
          <Select
            form={form}
            name="on"
            label="Key and config"
            options={[['current', 'Current']]}
            none="The newer run's"
          />
          <Submit>Compare</Submit>
        </form>
      )}
      <Refused form={form} />
      {comparison && <Verdict at={at} comparison={comparison} />}
    </WorkflowFrame>
  );
}

function Verdict({ at, comparison }: { at: InWorkflow; comparison: Comparison }): Html {
  const { before, after, verdict, records } = comparison;
  return (
    <>
      <section class="card">
        <h2 class={`verdict ${TONES[verdict]}`}>{capitalized(VERDICT_LABELS[verdict])}</h2>
        <p>{comparison.summary}</p>
        <small>
          Run <a href={runPath(at.workflow, after.run)}>{after.run}</a> against{' '}
          <a href={runPath(at.workflow, before.run)}>{before.run}</a>: {plural(records, 'record')} paired, graded on key{' '}
          {shortFingerprint(after.key)}.
        </small>
      </section>
      <Messages tone="bad" title="Why a release should stop" of={briefRegressions(comparison)} />
      <Warnings of={comparison.warnings} />
      <Rates comparison={comparison} />
      <Shifts comparison={comparison} />
    </>
  );
}

function Rates({ comparison: { before, after, changes } }: { comparison: Comparison }): Html {
  const side = (name: RateName, { headline }: Comparison['before']): Html => (
    <RateFigure rate={headline[name]!} scale={scaleFor([before.headline[name]!, after.headline[name]!])} />
  );
  const change = ({ change, noise }: Comparison['changes'][RateName]): Html | null =>
    change === null ? null : (
      <>
        {signedPoints(change)} points
        <small>Noise: {describeNoise(noise)}</small>
      </>
    );
  return (
    <Card title="Side by side" lead={`Noise is ${TERMS.noise.meaning}.`}>
      <Table
        rows={RATE_NAMES.filter((name) => before.headline[name] && after.headline[name])}
        columns={[
          ['Figure', (name) => [FIGURES[name].label, <small>{sentence(FIGURES[name].meaning)}</small>]],
          [`Before: ${before.run}`, (name) => side(name, before)],
          [`After: ${after.run}`, (name) => side(name, after)],
          ['Change', (name) => change(changes[name])],
        ]}
      />
    </Card>
  );
}

function Shifts({ comparison: { paired, caveat } }: { comparison: Comparison }): Html {
  const rows = MISTAKE_NAMES.flatMap((name) => (paired[name] ? { ...MISTAKES[name], ...paired[name] } : []));
  const moved = rows.filter((row) => row.fixed + row.broke > 0);
  return (
    <Card title="Record by record" lead="The records that the change put right, and those that it made wrong.">
      <Table
        rows={rows}
        columns={[
          ['Mistake', (row) => [row.label, <small>{sentence(row.meaning)}</small>]],
          ['Fixed', (row) => row.fixed],
          ['Broke', (row) => row.broke],
          ['Verdict', (row) => <Badge tone={TONES[row.verdict]}>{VERDICT_LABELS[row.verdict]}</Badge>],
        ]}
      />
      {moved.length > 0 && (
        <Fold title="Which records moved">
          <Table
            rows={moved}
            columns={[
              ['Mistake', (row) => row.label],
              ['Fixed', (row) => listSome(row.fixed_ids, MOST_IDS)],
              ['Broke', (row) => listSome(row.broke_ids, MOST_IDS)],
            ]}
          />
        </Fold>
      )}
      <Fold title="The finer points">
        <Table
          rows={rows}
          columns={[
            ['Mistake', (row) => row.label],
            [TERMS.shift.label, describeShift],
          ]}
        />
        <Terms of={[TERMS.shift]} />
        <p>{caveat}</p>
      </Fold>
    </Card>
  );
}
