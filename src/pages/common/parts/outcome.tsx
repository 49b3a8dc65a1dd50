import type { Feedback } from '../feedback.ts';
import type { Html } from '../render.ts';
import { Copyable } from './copyable.tsx';
import { Notice } from './sections.tsx';

export function FeedbackNotice({ tone = 'good', title, text, secrets }: Feedback): Html {
  return (
    <div role="status">
      <Notice tone={tone} title={title}>
        {text && <p>{text}</p>}
        {secrets?.map((secret) => (
          <Copyable {...secret} />
        ))}
        {secrets && <p>Copy it now: it is not shown again.</p>}
      </Notice>
    </div>
  );
}
