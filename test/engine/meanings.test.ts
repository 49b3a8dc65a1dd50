import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bestPairing } from '../../src/engine/outputs/best-pairing.ts';
import { isRightFor } from '../../src/engine/outputs/meaning.ts';
import { setupFor } from './builders.ts';

const SEEDED = { seed: 15, numRuns: 300 };
const readerOf = (x, input?) => setupFor({ outputs: { x }, input }).outputs[0].reader;
const meaningOf = (reader, text) => {
  const read = reader.read(text, 'run');
  return read.meaning ?? read.why.code;
};

describe('a number', () => {
  const point = readerOf({ type: 'number' });
  const comma = readerOf({ type: 'number' }, { predictions: { decimal: ',' } });

  it.each([
    [
      '1250',
      [
        '1250',
        '1,250',
        '$1,250.00',
        '1 250 EUR',
        '1\u00a0250 €',
        "CHF 1'250",
        'RM1250',
        'US$ 1250',
        'Rs. 1,250',
        'Rs.1,250/-',
        'US $1,250',
        'RMB 1250',
        '1250 dollars',
        '￥１，２５０',
        '+1250.',
        '1.25e3',
      ],
    ],
    [
      '-6.42',
      ['-6.42', "'-6.42", '(6.42)', '($6.42)', '$(6.42)', '-$6.42', '$-6.42', '- RM 6.42', '6.42-', '\u22126.42'],
    ],
    ['0.5', ['.5', '00.50', '0.5%']],
    ['0', ['0', '-0.00']],
    ['1234567', ['12,34,567']],
    ['12345678901234567890', ['12,345,678,901,234,567,890']],
    ['ambiguous_value', ['12,50', '0,250', '1.250,50', '1.234.567', '1234,567']],
    [
      'unreadable_value',
      [
        'twelve',
        '1.2M',
        '1.2M $',
        '50¢',
        '3 dozen',
        '12 or 13',
        '1 2',
        '1$250',
        '--5',
        '(-5)',
        '$',
        '.',
        '1.2.3',
        '0x10',
        'Infinity',
        '1e9999',
        '2026-03-04',
      ],
    ],
  ])('reads %s', (meaning, texts) =>
    expect(texts.map((text) => meaningOf(point, text))).toEqual(texts.map(() => meaning)),
  );

  it('follows a decimal comma', () =>
    expect(['1.250,50 €', '1.250', '12,-', '12.50'].map((text) => meaningOf(comma, text))).toEqual([
      '1250.5',
      '1250',
      '12',
      'ambiguous_value',
    ]));

  it("may take either mark, and follows the file's own where both would do", () => {
    const either = readerOf({ type: 'number', either_decimal: true });
    expect(['9.50', '9,50', '1,250', '1.250'].map((text) => meaningOf(either, text))).toEqual([
      '9.5',
      '9.5',
      '1250',
      '1.25',
    ]);
  });

  it('is within a tolerance exactly when whole cents say so', () => {
    const cents = fc.integer({ min: -1e12, max: 1e12 });
    const property = fc.property(cents, fc.integer({ min: -4, max: 4 }), fc.nat(3), (expected, gap, allowed) => {
      const reader = readerOf({ type: 'number', tolerance: allowed / 100 });
      const [wanted, given] = [expected, expected + gap].map((amount) => (amount / 100).toFixed(2));
      expect(isRightFor(reader, wanted, given)).toBe(Math.abs(gap) <= allowed);
    });
    fc.assert(property, SEEDED);
  });

  it("takes a relative tolerance of the key's number, whatever its sign", () => {
    const reader = readerOf({ type: 'number', relative_tolerance: 0.1 });
    const pairs = [
      ['200', '220'],
      ['200', '180'],
      ['-0.3', '-0.33'],
      ['200', '220.01'],
      ['180', '200'],
      ['0', '0.001'],
    ];
    expect(pairs.map(([a, b]) => isRightFor(reader, a, b))).toEqual([true, true, true, false, false, false]);
  });
});

describe('a date', () => {
  const dayFirst = readerOf({ type: 'date', order: 'DMY' });

  it.each([
    '2026-03-04',
    '2026/3/4',
    '20260304',
    '1772582400000',
    '2026年3月4日',
    '04.03.2026',
    '4-3-26',
    '4 3 2026',
    '04/MAR/2026',
    '4Mar26',
    'March 4th, 2026',
    'Wed, 04 Mar 2026 23:30:00 GMT',
    'Wednesday the 4th of March 2026',
    '4. März 2026',
    '4 mars 2026',
    '4 de marzo de 2026',
    '2026-03-04T23:30:00.000-08:00',
    '2026-03-04T00:00:00Z',
    '04/03/26 9:29:44 PM',
    '4 Mar 2026 12:57pm',
    '18:22 04-03-2026',
    'Mar 4, 2026 at 9:00 a.m. EST',
    '04032026',
    '46085',
    '46085.75',
    '20260304 10:15',
    '20260304T101500Z',
    '2026:03:04 10:15:00',
    '04:03:2026',
    '04/03/2026 8 PM',
    '04.03.2026 10.15',
    '4.3.26 10.15.30',
    '04/03/2026 10h15',
    '04/03/2026 à 10:15',
    'Wed Mar 04 2026 10:00:00 GMT+0100 (Central European Standard Time)',
    '2026-03-04T10:00:00+08:00[Asia/Singapore]',
    '2026-03-04 10:00:00 +0800 CST',
    '２０２６/０３/０４',
    '2026년 3월 4일',
  ])('reads %s', (text) => expect(meaningOf(dayFirst, text)).toBe('2026-03-04'));

  it.each([
    '2026-02-30',
    '29/02/2026',
    '13/13/2026',
    'tomorrow',
    'March 2026',
    'before 4 March 2026',
    '4/3/202',
    '2026-25-03',
    '4 March April',
    '4-5 March 2026',
  ])('cannot read %s', (text) => expect(meaningOf(dayFirst, text)).toBe('unreadable_value'));

  it.each(['10:15 DEC 22 2026', 'mar, 22 dic 2026', 'Tues 22 Dec 2026', '22122026'])(
    'tells the month from a zone and a weekday in %s',
    (text) => expect(meaningOf(dayFirst, text)).toBe('2026-12-22'),
  );

  it("takes no spreadsheet's count of days from a key", () =>
    expect(dayFirst.read('46085', 'key').why.advice).toContain('format the column as dates'));

  it('reads two-digit years from 1969 to 2068', () =>
    expect(['1/1/68', '1/1/69'].map((text) => meaningOf(dayFirst, text))).toEqual(['2068-01-01', '1969-01-01']));

  it('needs an order only where it matters', () => {
    const texts = ['03042026', '03/04/2026', '04/04/2026', '25/03/2026', '03/25/2026'];
    expect(texts.map((text) => meaningOf(readerOf({ type: 'date' }), text))).toEqual([
      'ambiguous_value',
      'ambiguous_value',
      '2026-04-04',
      '2026-03-25',
      '2026-03-25',
    ]);
  });

  it('reads back any day as other programs write it', () => {
    const days = fc.date({ min: new Date('1969-01-02'), max: new Date('2068-12-30'), noInvalidDate: true });
    const locales = fc.constantFrom('en-GB', 'de', 'fr', 'es', 'it', 'nl', 'pt');
    const property = fc.property(
      days,
      locales,
      fc.constantFrom('short', 'medium', 'long', 'full'),
      (day, locale, dateStyle) => {
        const text = day.toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' });
        expect(meaningOf(dayFirst, text), text).toBe(day.toISOString().slice(0, 10));
      },
    );
    fc.assert(property, SEEDED);
  });
});

describe('text', () => {
  it.each([
    [{}, 'Straße  1', 'STRASSE\n1', true],
    [{}, 'Acme Ltd', 'Acme Ltd.', false],
    [{}, '4500012', '4500012.0', true],
    [{}, '007', '7.0', false],
    [{ ignore: ['punctuation'] }, '120', '12.0', false],
    [{ ignore: [] }, 'Acme', 'ACME', false],
    [{ ignore: ['spacing'] }, 'Acme Ltd', 'AcmeLtd', true],
    [{ ignore: ['punctuation'] }, 'Smith & Sons', 'Smith Sons.', true],
    [{ ignore: ['accents'] }, 'Café', 'Cafe', true],
    [{ ignore: ['accents', 'punctuation'] }, 'कल', 'काल', false],
    [{ min_similarity: 0.8 }, 'abcdefghij', 'abcdefghxx', true],
    [{ min_similarity: 0.8 }, 'abcdefghij', 'abcdefgxxx', false],
    [{ min_similarity: 0.7 }, 'abcdefghij', 'abcdefg', true],
  ])('under %j, %s for %s is %s', (settings, expected, stated, isRight) =>
    expect(isRightFor(readerOf({ type: 'text', ...settings }), expected, stated)).toBe(isRight),
  );
});

it('pairs as many rows as trying every pairing does', () => {
  const fits = (a, b) => Math.abs(a - b) <= 1;
  const most = ([first, ...rest], right) =>
    first === undefined
      ? 0
      : Math.max(
          most(rest, right),
          ...right.map((one, i) => (fits(first, one) ? 1 + most(rest, right.toSpliced(i, 1)) : 0)),
        );
  const amounts = fc.array(fc.nat(7), { maxLength: 6 });
  const property = fc.property(amounts, amounts, (left, right) => {
    const pairs = bestPairing(left, right, fits).flatMap((partner, i) => (partner === undefined ? [] : [[partner, i]]));
    expect(pairs.every(([a, b]) => fits(left[a], right[b]))).toBe(true);
    expect(new Set(pairs.map(([a]) => a)).size).toBe(pairs.length);
    expect(pairs.length).toBe(most(left, right));
  });
  fc.assert(property, SEEDED);
});
