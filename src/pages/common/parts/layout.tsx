import type { Child } from 'hono/jsx';
import type { Feedback } from '../feedback.ts';
import { ICON_PATH, SCRIPT_PATH, STYLESHEET_PATH } from '../paths.ts';
import type { Html } from '../render.ts';
import { Copyable } from './copyable.tsx';
import { Notice } from './sections.tsx';

/** A page shows only the controls that its viewer may use. Each route checks the permission again. */
export interface Viewer {
  name: string;
  /** Someone who may not read is a checker, and sees only the records that a round has drawn. */
  mayRead: boolean;
  mayCheck: boolean;
  mayPost: boolean;
  mayEdit: boolean;
  mayHook: boolean;
  isAdmin: boolean;
  /** This says what came of the form that the viewer has just sent. */
  feedback?: Feedback;
}

interface FrameProps {
  title: string;
  viewer?: Viewer;
  /** A shared page is for readers from outside the team, so it links to no other page. */
  isShared?: boolean;
  narrow?: boolean;
  children?: Child;
}

export function PageFrame({ title, viewer, isShared, narrow, children }: FrameProps): Html {
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>{`${title} · Unseen`}</title>
        <link rel="icon" href={ICON_PATH} />
        <link rel="stylesheet" href={STYLESHEET_PATH} />
        {viewer && <script src={SCRIPT_PATH} defer />}
      </head>
      <body>
        <a class="skip" href="#main">
          Skip to the content
        </a>
        <header class="masthead">{isShared ? <SharedMasthead /> : <Masthead viewer={viewer} />}</header>
        <main id="main" class={narrow ? 'narrow' : undefined}>
          {viewer?.feedback && <FeedbackNotice {...viewer.feedback} />}
          {children}
        </main>
      </body>
    </html>
  );
}

function Masthead({ viewer }: { viewer?: Viewer }): Html {
  return (
    <nav aria-label="Site">
      <a class="brand" href="/">
        <img src={ICON_PATH} alt="" /> Unseen
      </a>
      {viewer && (
        <a class="roomy" href="/">
          Workflows
        </a>
      )}
      {viewer?.isAdmin && <a href="/tokens">Tokens</a>}
      {viewer?.mayRead && <a href="/storage">Storage</a>}
      <a href="/docs">API</a>
      {viewer && (
        <form method="post" action="/sign-out">
          <span class="who roomy">{viewer.name}</span>
          <button type="submit" class="plain">
            Sign out
          </button>
        </form>
      )}
    </nav>
  );
}

function SharedMasthead(): Html {
  return (
    <div>
      <span class="brand">
        <img src={ICON_PATH} alt="" /> Unseen
      </span>
      <span class="muted">A read-only report</span>
    </div>
  );
}

function FeedbackNotice({ tone = 'good', title, text, secrets }: Feedback): Html {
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
