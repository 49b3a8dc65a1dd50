import type { Report } from '../../engine/schemas/report.ts';
import { listSome } from '../../engine/words.ts';
import { addressesFrom, type InRun, pathIn, RunFrame } from '../common/parts/run-frame.tsx';
import { Card } from '../common/parts/sections.tsx';
import { Messages } from '../common/parts/text.tsx';
import type { Html } from '../common/render.ts';
import { ReportBody } from './body.tsx';

const MOST_MISSING = 30;

export function ReportPage({ at, report }: { at: InRun; report: Report }): Html {
  return (
    <RunFrame at={at} tab="Report">
      <ReportBody report={report} addresses={addressesFrom(at)} />
      <Messages tone="plain" title="What was tidied when the run was read" of={at.run.notes} />
    </RunFrame>
  );
}

export function CollectingPage({ at }: { at: InRun }): Html {
  const { received, expected, missing, refused } = at.run;
  const named = missing.slice(0, MOST_MISSING);
  const others = expected - received - named.length;
  return (
    <RunFrame at={at} tab="Report">
      <Card title={`${received} of ${expected} records have arrived`} lead="The run is graded when the last one does.">
        <progress value={received} max={expected} aria-label="Records that have arrived" />
        {named.length > 0 && (
          <p>
            Still to come: {listSome(named, MOST_MISSING)}
            {others > 0 && ` and ${others} more`}.
          </p>
        )}
        <div class="actions">
          <a class="button" href={pathIn(at, '')}>
            Check again
          </a>
        </div>
      </Card>
      <Messages
        tone="bad"
        title="Refused lately, newest first. The sending tool may not have shown these."
        of={refused}
      />
    </RunFrame>
  );
}
