import { showValue } from '../../engine/outputs/types.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import { plural } from '../../engine/words.ts';
import type { Arrivals } from '../../services/connecting.ts';
import type { DescribedRun } from '../../services/schemas/runs.ts';
import { inPageWords } from '../common/page-words.ts';
import { Card, NamedValues, Notice } from '../common/parts/sections.tsx';
import { livePath, runPath } from '../common/paths.ts';
import type { Html } from '../common/render.ts';

/** The pages' script fetches this part again every few seconds. */
export function ArrivalsCard({ workflow, arrivals }: { workflow: string; arrivals: Arrivals }): Html {
  const { run, first, live } = arrivals;
  return (
    <Card title="3. Watch it arrive">
      <div id="arrivals" class="stack" data-refreshes aria-live="polite">
        {!run && live.records === 0 && (
          <p>Nothing has arrived yet. This page looks again every few seconds, for ten minutes.</p>
        )}
        {run && <LatestRun workflow={workflow} run={run} />}
        {first && <FirstRecord {...first} />}
        <LatestRefusal title="A record of this run was refused" refused={run?.refused ?? []} />
        {live.records > 0 && (
          <p>
            Unseen has <a href={livePath(workflow)}>{plural(live.records, 'live record')}</a>.
          </p>
        )}
        <LatestRefusal title="A live record was refused" refused={live.refused} />
      </div>
    </Card>
  );
}

function LatestRun({ workflow, run }: { workflow: string; run: DescribedRun }): Html {
  return (
    <p>
      The latest run is <a href={runPath(workflow, run.name)}>{run.name}</a>.{' '}
      {run.summary ?? `It has ${run.received} of the key's ${plural(run.expected, 'record')}.`}
    </p>
  );
}

function FirstRecord({ setup, record }: NonNullable<Arrivals['first']>): Html {
  const answers = setup.outputs.map((output) => {
    const values = record.values[output.index]!.map(({ value, confidence }) =>
      confidence === null ? showValue(output, value) : `${showValue(output, value)} at ${confidence}`,
    );
    return [output.name, values.join('; ') || 'nothing'] as const;
  });
  return (
    <Notice tone="good" title={`Record ${record.id} has arrived. This is how it was read.`}>
      <NamedValues of={[['Route', record.route], ...answers]} />
    </Notice>
  );
}

function LatestRefusal({ title, refused: [latest] }: { title: string; refused: readonly Message[] }): Html | null {
  if (!latest) return null;
  return (
    <Notice tone="warn" title={title}>
      <p>{inPageWords(latest.message)}</p>
    </Notice>
  );
}
