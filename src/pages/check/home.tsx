import type { RequestContext } from '../../routes/env.ts';
import { sessionOf } from '../../routes/middleware/access.ts';
import { latestRounds } from '../../services/live/checking.ts';
import { PageFrame } from '../common/parts/layout.tsx';
import { Card, Empty, Heading } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { checkPath } from '../common/paths.ts';
import type { Html } from '../common/render.ts';
import { viewerOf } from '../common/respond.tsx';

export async function checkersHome(c: RequestContext): Promise<Html> {
  const rounds = await latestRounds(sessionOf(c));
  return (
    <PageFrame title="Records to check" viewer={viewerOf(c)}>
      <Heading title="Records to check" lead="These were drawn at random from what your team's AI workflows did." />
      {rounds.length === 0 ? (
        <Empty title="Nothing to check yet">
          A workflow is listed here once a round of its records has been drawn.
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
