import fc from 'fast-check';
import widthOf from 'string-width';
import { describe, expect, it } from 'vitest';
import { document, table } from '../../src/views/document/blocks.ts';
import { escapeInline, escapeLine } from '../../src/views/document/markdown-escape.ts';
import { wrap } from '../../src/views/document/wrap.ts';
import { write } from '../../src/views/document/write.ts';
import { printable } from '../../src/views/printable.ts';
import { oddText, SEEDED, UNPRINTABLE } from './results.ts';

const tableOf = (names: string[]) => document('T', table(names, ['Name', (name) => name], ['N', () => 7]));

describe('plain text', () => {
  it('lines up columns around wide characters', () => {
    expect(write('text', tableOf(['日本語', 'cafe\u0301']))).toContain(
      ['  Name    N', '  ------  -', '  日本語  7', '  cafe\u0301    7', ''].join('\n'),
    );
  });

  it('never parts a count from its base', () => {
    for (let width = 12; width < 40; width++)
      expect(wrap('the rate is 9.8% (25 of 256, range 6.7-14.0%)', width).join('\n')).toContain('25 of 256');
  });

  it('wraps within the width and loses nothing', () => {
    fc.assert(
      fc.property(oddText.map(printable), fc.integer({ min: 4, max: 30 }), (text, width) => {
        const lines = wrap(text, width);
        expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(width);
        expect(lines.join('').normalize().replaceAll(' ', '')).toBe(text.normalize().replaceAll(' ', ''));
      }),
      SEEDED,
    );
  });

  it('replaces controls, direction marks and lone surrogates, and keeps other text', () => {
    expect(printable('a\x1b[2J\u202eb\ud800\nc 日本語 🙂')).toBe('a\ufffd[2J\ufffdb\ufffd c 日本語 🙂');
  });
});

describe('Markdown', () => {
  it.each(['AWARD_CLAIM_REVIEW', 'SUBJ-REG', 'v1.2', '9.8% (25 of 256, range 6.7-14.0%)', '日本語'])(
    'leaves %s alone',
    (text) => expect(escapeLine(text)).toBe(text),
  );

  it.each([
    ['<img src=x>', '&lt;img src=x&gt;'],
    ['a|b', 'a&#124;b'],
    ['[a](b)', '\\[a\\](b)'],
    ['_a_ *b*', '\\_a\\_ \\*b\\*'],
    ['ask @team, see #12', 'ask `@team`, see `#12`'],
    ['https://a.example/x_y', '`https://a.example/x_y`'],
    ['# a', '\\# a'],
    ['- a', '\\- a'],
    ['1. a', '1\\. a'],
  ])('shows %s as it is', (text, escaped) => {
    expect(escapeLine(text)).toBe(escaped);
  });

  it('leaves no live markup, and reads back as the text that went in', () => {
    const token = /`([^`]+)`|\\(.)|&#(\d+);|&(lt|gt);/g;
    const read = (_, code, escaped, number, name) =>
      code ?? escaped ?? (number ? String.fromCharCode(number) : { lt: '<', gt: '>' }[name]);
    fc.assert(
      fc.property(oddText, (text) => {
        const escaped = escapeInline(text);
        expect(escaped.replace(token, ' ')).not.toMatch(/[<>|`\\*[\]~$&#@]|:\/\/|www\.|\b_|_\b/);
        expect(escaped.replace(token, read)).toBe(printable(text).trim());
      }),
      SEEDED,
    );
  });

  it("keeps a table's shape, whatever its cells hold", () => {
    fc.assert(
      fc.property(oddText, (text) => {
        const markdown = write('markdown', tableOf([text]));
        expect(markdown).not.toMatch(UNPRINTABLE);
        expect(markdown.split('\n').map((line) => line.split('|').length - 1)).toEqual([0, 0, 3, 3, 3, 0]);
      }),
      SEEDED,
    );
  });
});
