import { inPageWords } from '../page-words.ts';
import type { Html } from '../render.ts';
import { Layout, type Viewer } from './layout.tsx';
import { Heading } from './sections.tsx';

interface ErrorProps {
  title: string;
  detail: string;
  requestId: string;
  viewer?: Viewer;
  sealed?: boolean;
}

export function ErrorPage({ title, detail, requestId, viewer, sealed }: ErrorProps): Html {
  return (
    <Layout title={title} viewer={viewer} sealed={sealed} narrow>
      <Heading title={title} lead={inPageWords(detail)} />
      {!sealed && (
        <div class="actions">
          <a class="button" href="/">
            Go to the workflows
          </a>
        </div>
      )}
      <small>Request {requestId}</small>
    </Layout>
  );
}
