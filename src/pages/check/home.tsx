import type { LatestRound } from '../../store/live/rounds.ts';
import { PageFrame, type Viewer } from '../common/parts/layout.tsx';
import { Card, Empty, Heading } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import type { Html } from '../common/render.ts';
import { checkPath } from './page.tsx';

/** The first page of someone who may only check. */
export function CheckersHome({ viewer, rounds }: { viewer: Viewer; rounds: LatestRound[] }): Html {
  return (
    <PageFrame title="Records to check" viewer={viewer}>
      <Heading title="Records to check" lead="These were drawn at random from what your team's AI workflows did." />
      {rounds.length === 0 ? (
        <Empty title="Nothing to check yet">
          <p>A workflow is listed here once a round of its records has been drawn.</p>
        </Empty>
      ) : (
        <Card>
          <Table
            rows={rounds}
            columns={[
              ['Workflow', ({ workflow }) => <a href={checkPath(workflow)}>{workflow}</a>],
              ['Left to check', ({ unchecked, size }) => `${unchecked} of ${size}`],
            ]}
          />
        </Card>
      )}
    </PageFrame>
  );
}
