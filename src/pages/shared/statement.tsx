import { describePeriod } from '../../engine/live/words.ts';
import { anyone } from '../../routes/middleware/access.ts';
import { openSharedStatement } from '../../services/live/shares.ts';
import type { SharedStatement } from '../../store/live/shares.ts';
import { PageFrame } from '../common/parts/layout.tsx';
import { StatementBody } from '../common/parts/results.tsx';
import { Heading } from '../common/parts/sections.tsx';
import { readableTime } from '../common/parts/text.tsx';
import type { Html } from '../common/render.ts';
import { show } from '../common/respond.tsx';
import type { Site } from '../site.ts';

export function sharedStatementPage(site: Site): void {
  site.get('/shared/live/:secret', anyone, async (c) =>
    show(c, <SharedStatementPage {...(await openSharedStatement(c.var.db, c.req.param('secret')))} />),
  );
}

function SharedStatementPage({ workflow, statement, sharedAt }: SharedStatement): Html {
  const title = `${workflow}: live traffic ${describePeriod(statement)}`.trim();
  const lead = `People checked a random sample of what this AI workflow sent out with nobody looking. These are the figures as they stood on ${readableTime(sharedAt.toISOString())}.`;
  return (
    <PageFrame title={title} isShared>
      <Heading title={title} lead={lead} />
      <StatementBody statement={statement} />
    </PageFrame>
  );
}
