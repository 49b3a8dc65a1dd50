import Big from 'big.js';
import * as z from 'zod/mini';
import { amountIn, type DecimalMark } from '../../spelling/amounts.ts';
import type { Config } from '../schemas/config.ts';
import { ambiguous, type Meaning, type Reader, unreadable } from './meaning.ts';
import { EVERY_SINGLE_VALUE, type OtherReading, type OutputType, SIDE_IN_CONFIG, type Side } from './output.ts';
import { SINGLE_VALUE } from './single-value.ts';

const margin = z.optional(z.number().check(z.gte(0)));

export const NumberComparison = z.strictObject({
  type: z.literal('number'),
  tolerance: margin,
  relative_tolerance: margin,
  either_decimal: z.optional(z.boolean()),
});
type NumberComparison = z.infer<typeof NumberComparison>;

export const NumberSettings = z.extend(NumberComparison, EVERY_SINGLE_VALUE);

/** Binary arithmetic can be this far out, as a share of the numbers in it, with plenty to spare. */
const ROUNDING = 1e-12;

const SHARE_FOR_PERCENTAGE: OtherReading = {
  explains: ({ meaning: sent }, { meaning: expected }) => isShareOf(sent, expected) || isShareOf(expected, sent),
  advice:
    'One may be a percentage and the other a share: 19% is read as 19, but a workbook holds it as 0.19. Write both in one way.',
};

/** An amount or a quantity is right if it is within either tolerance of the key's. */
export const NUMBER: OutputType<z.infer<typeof NumberSettings>> = {
  ...SINGLE_VALUE,
  title: 'A number or an amount',
  spellingRemedy: 'Send each as a number, with a currency at most, and check the decimal mark of both files.',
  otherReadings: [SHARE_FOR_PERCENTAGE],
  example: () => 12,
  compile: (output, settings, config) => ({
    ...output,
    confidenceField: settings.confidence_field,
    reader: numberReader(settings, config),
    readAs: { key: `number with ${output.decimal.key}`, run: `number with ${output.decimal.run}` },
  }),
};

export function numberReader(settings: NumberComparison, config: Config): Reader {
  const { tolerance = 0, relative_tolerance = 0, either_decimal = false } = settings;
  const isExact = tolerance === 0 && relative_tolerance === 0;
  return {
    read: (value, side) => readNumber(value, decimalOf(config, side), side, either_decimal),
    writeNumber: (number, side) => String(number).replace('.', decimalOf(config, side)),
    agree: (expected, stated) =>
      expected === stated || (!isExact && isWithin(expected, stated, tolerance, relative_tolerance)),
    readsWords: false,
    readsAmounts: true,
  };
}

export function decimalOf({ input }: Config, side: Side): DecimalMark {
  return input?.[SIDE_IN_CONFIG[side]]?.decimal ?? '.';
}

function readNumber(value: string, decimal: DecimalMark, side: Side, takesEither: boolean): Meaning {
  const meaning = amountIn(value, decimal);
  if (meaning !== undefined) return { meaning };
  const other = decimal === '.' ? ',' : '.';
  const otherwise = amountIn(value, other);
  if (otherwise === undefined) return unreadable('is not a number. Write one such as 1250 or $1,250.');
  if (takesEither) return { meaning: otherwise };
  const setting = `input.${SIDE_IN_CONFIG[side]}.decimal`;
  return ambiguous(
    `seems to have "${other}" as its decimal mark, and this file is read with "${decimal}". Set ${setting} to "${other}", or correct the value. If the file has both marks, set the output's either_decimal to true.`,
  );
}

function isShareOf(share: string, percentage: string): boolean {
  return share !== '0' && Math.abs(Number(share)) <= 1 && new Big(share).times(100).eq(percentage);
}

/** In binary, 1.1 - 1.09 is a little over 0.01. Decimals settle such close calls, and are too slow for every pair of rows. */
function isWithin(expected: string, stated: string, tolerance: number, relative: number): boolean {
  const wanted = Number(expected);
  const given = Number(stated);
  const spare = Math.max(tolerance, Math.abs(wanted) * relative) - Math.abs(wanted - given);
  if (Math.abs(spare) > ROUNDING * (Math.abs(wanted) + Math.abs(given))) return spare > 0;
  const gap = new Big(expected).minus(stated).abs();
  return gap.lte(tolerance) || gap.lte(new Big(expected).abs().times(relative));
}
