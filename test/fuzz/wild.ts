import type { Dice } from './dice.ts';

const words = (text: string) => text.split(' ');

/** Text that has broken parsers, tables, queries and renderings. */
export const WILD_TEXT = [
  ...words('__proto__ constructor toString hasOwnProperty length prototype __proto__.x a.constructor'),
  ...words('null true FALSE 0 -0 007 -1 1e999 0x10 1,5 95% 0.5 Infinity 2147483648 9007199254740993'),
  ...words('* (none) current id route json value a.b a..b a.0 a[0] a[999999999] a[ a__0 [] {} [1 {"a":1} a|b a;b a@2'),
  ...words(`" ' \\ % %s $& $1 \` <b>&amp; ]]> =1+1 {a,"b"} NULL ( [a-`),
  ...words('é e\u0301 ß İ 日本語 😀 \ud800 a\udc00 \ufeff \uffff \u202e \u2028 \u00a0 \0 a\0b \x1b[31m \t \n a\r\nb'),
  ...[
    '',
    ' ',
    ' padded ',
    'x'.repeat(200),
    'x'.repeat(201),
    '語'.repeat(100),
    `${'x'.repeat(199)}😀`,
    'y'.repeat(3000),
  ],
];

export const WILD_NUMBERS = [0, 1, -1, 0.5, 1e-7, 5e-324, 0.999999999, 1.0000001, 100, 2 ** 31, 2 ** 53 - 1, 1e308];

const nested = (depth: number, wrap: (inner: unknown) => unknown): unknown =>
  depth === 0 ? 1 : wrap(nested(depth - 1, wrap));

const WILD_SHAPES = [
  ...[null, true, false, [], {}, [[]], [null], [{}], { value: null }, { any_of: [] }, { toString: 1 }, { length: 3 }],
  { any_of: ['a', 'b'] },
  Array.from({ length: 201 }, (_, index) => `v${index}`),
  nested(40, (inner) => [inner]),
  nested(40, (inner) => ({ all: [inner] })),
];

export const WILD_TYPES = [
  ...words('application/json application/x-ndjson text/csv text/tab-separated-values text/plain text/html */* ;'),
  ...words('application/octet-stream application/x-www-form-urlencoded application/vnd.ms-excel application/zip'),
  ...words('multipart/form-data multipart/form-data;boundary=( text/csv;charset=utf-16 text/csv;charset=latin1'),
  ...words('application/json;charset=nonsense APPLICATION/JSON;charset="utf-8" constructor __proto__'),
  '',
];

export function wildValue(dice: Dice): unknown {
  return structuredClone(dice.pick(dice.pick<unknown[]>([WILD_TEXT, WILD_TEXT, WILD_NUMBERS, WILD_SHAPES])));
}

export function wildCursor(dice: Dice) {
  return Buffer.from(JSON.stringify(dice.chance(0.5) ? dice.pick(WILD_NUMBERS) : wildValue(dice))).toString(
    'base64url',
  );
}
