import { inPageWords } from '../page-words.ts';
import type { Html } from '../render.ts';
import { PageFrame, type Viewer } from './layout.tsx';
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
    <PageFrame title={title} viewer={viewer} isShared={sealed} narrow>
      <Heading title={title} lead={inPageWords(detail)} />
      {!sealed && (
        <div class="actions">
          <a class="button" href="/">
            Go to the workflows
          </a>
        </div>
      )}
      <small>Request {requestId}</small>
    </PageFrame>
  );
}
