import { shortFingerprint } from '../../views/words/numbers.ts';
import { Card, type PageLinks, Pager } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { When } from '../common/parts/text.tsx';
import { type InWorkflow, WorkflowFrame } from '../common/parts/workflow-frame.tsx';
import type { Html } from '../common/render.ts';

const DEEDS = {
  config_changed: (config: string) => `Saved config ${shortFingerprint(config)}`,
  key_frozen: (key: string) => `Froze key ${shortFingerprint(key)}`,
  rulings_recorded: (key: string) => `Ruled on key gaps, leaving key ${shortFingerprint(key)}`,
  baseline_set: (run: string) => `Made run ${run} the baseline`,
  baseline_version_set: (version: string) => `Made version ${version} the baseline`,
  run_discarded: (run: string) => `Discarded run ${run}`,
  run_restored: (run: string) => `Restored run ${run}`,
  run_deleted: (run: string) => `Deleted run ${run}`,
};

interface Deed {
  action: keyof typeof DEEDS;
  subject: string;
  detail: string | null;
  created_at: string;
  created_by: string;
}

export function ActivityPage({ at, deeds, pages }: { at: InWorkflow; deeds: Deed[]; pages: PageLinks }): Html {
  return (
    <WorkflowFrame at={at} tab="Activity">
      <Card title="Who did what" lead="Everything that could change a figure, newest first.">
        <Table
          rows={deeds}
          columns={[
            ['What', ({ action, subject, detail }) => [DEEDS[action](subject), detail && <small>{detail}</small>]],
            ['Who', ({ created_by }) => created_by],
            ['When', ({ created_at }) => <When at={created_at} />],
          ]}
        />
        <Pager {...pages} />
      </Card>
    </WorkflowFrame>
  );
}
