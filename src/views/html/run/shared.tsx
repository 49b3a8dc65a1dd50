import type { Report } from '../../../engine/schemas/report.ts';
import { Layout } from '../layout.tsx';
import { Heading } from '../parts/sections.tsx';
import { When } from '../parts/text.tsx';
import type { Html } from '../render.ts';
import { ReportBody } from '../report/report.tsx';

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
