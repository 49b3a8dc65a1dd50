import { ARITHMETIC } from './arithmetic.ts';
import { COMPARISONS } from './comparisons.ts';
import { CONFIG } from './config.ts';
import type { Stage } from './entry.ts';
import { EXTRACTION } from './extraction.ts';
import { LIVE_TRAFFIC } from './live.ts';
import { PAIRING } from './pairing.ts';
import { READING } from './reading.ts';
import { REGRADES } from './regrades.ts';
import { REPEATS } from './repeats.ts';
import { REQUESTS } from './requests.ts';
import { RULINGS } from './rulings.ts';
import { VALUES } from './values.ts';
import { WHAT_IF } from './what-if.ts';

const MISCOUNTS = [
  CONFIG,
  READING,
  PAIRING,
  VALUES,
  EXTRACTION,
  ARITHMETIC,
  REPEATS,
  REGRADES,
  COMPARISONS,
  RULINGS,
  WHAT_IF,
  LIVE_TRAFFIC,
] as const;
const total = MISCOUNTS.reduce((sum, stage) => sum + Object.keys(stage.entries).length, 0);

export const STAGES: readonly Stage[] = [...MISCOUNTS, REQUESTS];

type CodesOf<One> = One extends Stage ? keyof One['entries'] : never;

/**
 * Every refusal, note and warning has a code of this type, so the compiler refuses one that has no row in the
 * catalogue.
 */
export type Code = CodesOf<(typeof MISCOUNTS)[number] | typeof REQUESTS>;

export const TITLE = 'Ways to miscount';
export const INTRODUCTION: string = `A wrong number is worse than no number. These are the ${total} ways we know for Unseen itself to miscount, and what it does about each. Every code in an error, a note or a warning has its row here, and every row has a test.`;
export const COLUMNS = ['Code', 'What would go wrong', 'What Unseen does, and the remedy'] as const;
