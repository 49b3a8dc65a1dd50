import Big from 'big.js';
import { withoutWideForms } from './words.ts';

export type DecimalMark = '.' | ',';

/** These marks stand for a currency on receipts, though they are neither its symbol nor its ISO code. */
const LOCAL_MARKS = 'rm rmb rs rp kr zł kč ft lei r fr sfr ksh dh tl руб лв грн 円 元 원'.split(' ');
/** Pounds are left out, since they may be a weight. */
const NAMES = 'dollar dollars euro euros ringgit rupee rupees peso pesos yen yuan baht'.split(' ');
const CURRENCIES = new Set([
  ...LOCAL_MARKS,
  ...NAMES,
  ...Intl.supportedValuesOf('currency').map((code) => code.toLowerCase()),
]);

const DIGIT = /[\d\uff10-\uff19]/;
const WORD = /\p{L}+\.?/gu;
/** A country may stand before the symbol, as in "US $12". The cent sign is none of these, or 50¢ would equal $50. */
const SYMBOL = /(?:[A-Z]{1,3}|^[A-Z]{2} |Mex)?(?!¢)\p{Sc}|%/gu;
const EXPONENT = /(?<=\d)e[+-]?\d{1,3}$/i;
/** Prices such as "12,-" and India's "12/-" have a dash in place of their cents. */
const NO_CENTS = /(?<=\d)[.,/]-{1,2}$/;
/** An export may put an apostrophe before a minus sign, so that no spreadsheet takes the cell for a formula. */
const NEGATIVE = /^(?:\((.+)\)|'?-(.+)|(.+)-)$/;
/** Most amounts are as plain as 12 or $1,204.50, and reading those directly halves the time to compare receipts. */
const PLAIN: Record<DecimalMark, RegExp> = {
  '.': /^[$\u20ac£]?(0|[1-9]\d{0,19}|[1-9]\d{0,2}(?:,\d{3}){1,5})(?:\.(\d{0,5}[1-9])?0*)?$/,
  ',': /^(0|[1-9]\d{0,19}|[1-9]\d{0,2}(?:\.\d{3}){1,5})(?:,(\d{0,5}[1-9])?0*)?(?: ?\u20ac)?$/,
};
const LONGEST = 100;

/** Digits may be grouped in threes or, as in India, in twos before the last three. */
const DIGITS: Record<DecimalMark, RegExp> = {
  '.': /^(\d*|[1-9]\d{0,2}(?:[, '’]\d{3})+|[1-9]\d?(?:,\d{2})+,\d{3})(?:\.(\d*))?$/,
  ',': /^(\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d*))?$/,
};

/**
 * Gives the number that a text such as "($1,250.00)" stands for, in its shortest spelling. Anything else gives nothing.
 */
export function amountIn(text: string, decimal: DecimalMark): string | undefined {
  if (text.length > LONGEST || !DIGIT.test(text)) return undefined;
  const plain = PLAIN[decimal].exec(text);
  if (plain) return plain[1]!.replace(/\D/g, '') + (plain[2] ? `.${plain[2]}` : '');
  const exponent = EXPONENT.exec(text)?.[0] ?? '';
  const bare = withoutCurrency(text.slice(0, text.length - exponent.length)).replace(NO_CENTS, '');
  const negative = NEGATIVE.exec(bare);
  const unsigned = negative ? (negative[1] ?? negative[2] ?? negative[3]!) : bare.replace(/^\+/, '');
  const [, whole = '', fraction = ''] = DIGITS[decimal].exec(unsigned.trim()) ?? [];
  if (whole === '' && fraction === '') return undefined;
  return new Big(`${negative ? '-' : ''}${whole.replace(/\D/g, '')}.${fraction}${exponent}`).toString();
}

/** Only known currencies are taken off. Dropping any word would read "1.2M" and "3 dozen" as 1.2 and 3. */
function withoutCurrency(text: string): string {
  return withoutWideForms(text)
    .replace(SYMBOL, '\t')
    .replace(WORD, (word) => (CURRENCIES.has(word.replace('.', '').toLowerCase()) ? '\t' : word))
    .replace(/[\u2212\u2010-\u2014]/g, '-')
    .replace(/\p{Zs}+/gu, ' ')
    .trim();
}
