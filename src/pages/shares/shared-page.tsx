import type { Report } from '../../engine/schemas/report.ts';
import { Layout } from '../common/parts/layout.tsx';
import { Heading } from '../common/parts/sections.tsx';
import { When } from '../common/parts/text.tsx';
import type { Html } from '../common/render.ts';
import { ReportBody } from '../report/body.tsx';

export function SharedPage({ workflow, report, sharedAt }: { workflow: string; report: Report; sharedAt: Date }): Html {
  const title = `${workflow}: run ${report.run}`;
  return (
    <Layout title={title} sealed>
      <Heading
        title={title}
        lead={
          <>
            This run of an AI workflow was graded against a frozen answer key. The report is as it stood on{' '}
            <When at={sharedAt.toISOString()} />.
          </>
        }
      />
      <ReportBody report={report} />
    </Layout>
  );
}
