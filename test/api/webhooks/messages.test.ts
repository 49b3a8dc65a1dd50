import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bodyOf } from '../../../src/services/webhooks/messages.ts';

const LINK = 'https://unseen.test/workflows/my%20w/runs/a';
const message = (format, summary, workflow = 'my w') => {
  const event = { type: 'run.graded' as const, summary, page: '/runs/a', fields: {} };
  return JSON.parse(bodyOf(format, { event, workflow, origin: 'https://unseen.test', createdAt: new Date(0) }));
};

it('gives Slack no mention, link or markup but our own link', () => {
  const { text, mrkdwn, blocks } = message('slack', '<!channel> *a* & <https://a.test|b>\nnext');
  expect([text, mrkdwn]).toEqual(['my w · &lt;!channel&gt; *a* &amp; &lt;https://a.test|b&gt; next', false]);
  expect(blocks[0].text).toEqual({ type: 'plain_text', text, emoji: false });
  expect(blocks[1].elements[0].text).toBe(`<${LINK}|Open in Unseen>`);
});

it('gives Discord none either', () => {
  expect(message('discord', '@everyone <@1> a_b_ [c](https://a.test) \\*')).toEqual({
    content: `my w · \\@everyone \\<\\@1\\> a\\_b\\_ \\[c\\](https\\://a.test) \\\\\\*\n<${LINK}>`,
    allowed_mentions: { parse: [] },
  });
});

it('gives Teams a card whose text is not read as Markdown', () => {
  const [{ content }] = message('teams', '**a** <at>b</at>').attachments;
  expect(content.body[0].inlines).toEqual([{ type: 'TextRun', text: 'my w · **a** <at>b</at>' }]);
  expect(content.actions[0].url).toBe(LINK);
});

it('stays within what each chat takes, whatever the text', () => {
  const text = fc.string({ unit: fc.constantFrom('&', '_', 'a', '\n', '😀'), maxLength: 4000, size: 'max' });
  const name = fc.string({ unit: fc.constantFrom('_', '荷'), maxLength: 100, size: 'max' });
  const property = fc.property(text, name, (summary, workflow) => {
    expect(message('discord', summary, workflow).content.length).toBeLessThanOrEqual(2000);
    expect(message('slack', summary, workflow).blocks[0].text.text.length).toBeLessThanOrEqual(3000);
  });
  fc.assert(property, { seed: 1 });
});
