import { distance } from 'fastest-levenshtein';
import * as z from 'zod/mini';
import { LIMITS } from '../../limits.ts';
import { wholeNumberIn } from '../../spelling/numbers.ts';
import { isLongerThan } from '../../spelling/text.ts';
import { withoutAccents } from '../../spelling/words.ts';
import { AS_SPELLED, type Reader, unreadable } from './meaning.ts';
import { EVERY_SINGLE_VALUE, isInConfig, type OutputType } from './output.ts';
import { SINGLE_VALUE } from './single-value.ts';

const IGNORABLE = ['case', 'spacing', 'punctuation', 'accents'] as const;

const WITHOUT: Record<(typeof IGNORABLE)[number], (text: string) => string> = {
  // Going through upper case makes "ß" equal "SS".
  case: (text) => text.toUpperCase().toLowerCase(),
  spacing: (text) => text.replace(/\s/g, ''),
  punctuation: (text) => text.replace(/[^\p{L}\p{M}\p{N}\s]/gu, ''),
  accents: withoutAccents,
};

/** Only the start of such a text is kept, and that must not pass for the key's. */
const TOO_LONG = unreadable(`has more than ${LIMITS.longText} characters.`);

export const TextComparison = z.strictObject({
  type: z.literal('text'),
  ignore: z.optional(z.array(z.enum(IGNORABLE))),
  min_similarity: z.optional(z.number().check(z.gt(0), z.lte(1))),
});

export const TextSettings = z.extend(TextComparison, EVERY_SINGLE_VALUE);

/** A name or a passage is right if it equals the key's but for what is ignored, or is similar enough to it. */
export const TEXT: OutputType<z.infer<typeof TextSettings>> = {
  ...SINGLE_VALUE,
  title: 'A name or other text',
  spellingRemedy: `If such differences do not matter, list them under the output's ignore (${IGNORABLE.join(', ')}), or set its min_similarity.`,
  example: () => 'Example',
  compile: (output, settings) => ({
    ...output,
    confidenceField: settings.confidence_field,
    reader: textReader(settings),
  }),
  knows: isInConfig,
};

export function textReader({ ignore = ['case'], min_similarity: least = 1 }: z.infer<typeof TextComparison>): Reader {
  const withoutIgnored = (value: string): string => ignore.reduce((text, what) => WITHOUT[what](text), value);
  return {
    ...AS_SPELLED,
    read: (value) =>
      isLongerThan(value, LIMITS.longText) ? TOO_LONG : { meaning: evenlySpaced(withoutIgnored(wholeNumberIn(value))) },
    agree: (expected, stated) => expected === stated || (least < 1 && isSimilar(expected, stated, least)),
    readsAnyText: true,
    measuresSimilarity: least < 1,
  };
}

function evenlySpaced(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

/** Similarity is the share of the longer text that needs no edit. */
function isSimilar(a: string, b: string, least: number): boolean {
  const longer = Math.max(a.length, b.length);
  const isEnough = (edits: number): boolean => (longer - edits) / longer >= least;
  return isEnough(Math.abs(a.length - b.length)) && isEnough(distance(a, b));
}
