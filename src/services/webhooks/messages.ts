import type { WEBHOOK_FORMATS, WorkflowEvent } from '../../store/webhooks-schema.ts';

type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

interface EventInWorkflow {
  event: WorkflowEvent;
  workflow: string;
  origin: string;
  createdAt: Date;
}

interface ChatMessage {
  /** This holds users' text, which each chat must be kept from reading as a mention, a link or markup. */
  text: string;
  link: string;
}

const LINK_LABEL = 'Open in Unseen';
/** Discord takes 2,000 characters, the fewest of the chats. A text and a link of these lengths fit in that. */
const MOST_TEXT = 1300;
const MOST_LINK = 650;

const BODIES: Record<WebhookFormat, (sent: EventInWorkflow) => object> = {
  json: (sent) => ({
    type: sent.event.type,
    timestamp: sent.createdAt.toISOString(),
    data: { workflow: sent.workflow, ...sent.event.fields, summary: sent.event.summary, url: linkOf(sent) },
  }),
  slack: (sent) => forSlack(chatMessageOf(sent)),
  discord: (sent) => forDiscord(chatMessageOf(sent)),
  teams: (sent) => forTeams(chatMessageOf(sent)),
};

export function bodyOf(format: WebhookFormat, sent: EventInWorkflow): string {
  return JSON.stringify(BODIES[format](sent));
}

function linkOf({ origin, workflow, event }: EventInWorkflow): string {
  return `${origin}/workflows/${encodeURIComponent(workflow)}${event.page}`;
}

function chatMessageOf(sent: EventInWorkflow): ChatMessage {
  const link = linkOf(sent);
  // A line break or a change of writing direction could make a user's text pass for a message of its own.
  const text = `${sent.workflow} · ${sent.event.summary}`.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ');
  return { text, link: link.length <= MOST_LINK ? link : sent.origin };
}

/** Slack has no way to escape its markup, so the text goes in a plain block. `text` is what a notification shows. */
function forSlack({ text, link }: ChatMessage): object {
  const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
  const escaped = escapeToFit(text, (character) => entities[character] ?? character);
  return {
    text: escaped,
    mrkdwn: false,
    unfurl_links: false,
    blocks: [
      { type: 'section', text: { type: 'plain_text', text: escaped, emoji: false } },
      { type: 'context', elements: [{ type: 'mrkdwn', text: `<${link}|${LINK_LABEL}>` }] },
    ],
  };
}

function forDiscord({ text, link }: ChatMessage): object {
  const escaped = escapeToFit(text, (character) => character.replace(/[\\*_~`|<>[\]@#:]/, '\\$&'));
  return { content: `${escaped}\n<${link}>`, allowed_mentions: { parse: [] } };
}

/** A TextRun shows its text as it is, where a TextBlock would read Markdown in it. */
function forTeams({ text, link }: ChatMessage): object {
  const content = {
    type: 'AdaptiveCard',
    version: '1.4',
    body: [
      { type: 'RichTextBlock', inlines: [{ type: 'TextRun', text: escapeToFit(text, (character) => character) }] },
    ],
    actions: [{ type: 'Action.OpenUrl', title: LINK_LABEL, url: link }],
  };
  return { type: 'message', attachments: [{ contentType: 'application/vnd.microsoft.card.adaptive', content }] };
}

/** Escapes a text character by character, so that cutting it short never splits an escape. */
function escapeToFit(text: string, spell: (character: string) => string): string {
  let fitted = '';
  for (const character of text) {
    if (fitted.length >= MOST_TEXT) return `${fitted}…`;
    fitted += spell(character);
  }
  return fitted;
}
