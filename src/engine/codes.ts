export const ROUTE_CLASSES = ['auto', 'review', 'block', 'exclude'] as const;
export type RouteClass = (typeof ROUTE_CLASSES)[number];

export const OUTCOMES = [
  'silent_error',
  'clean_pass',
  'needed_review',
  'needless_review',
  'silent_omission',
  'left_out',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** These are listed worst first. */
export const SEVERITIES = ['critical', 'high', 'medium', 'low'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** An SP code is for a record that went out unseen, SO for one dropped unseen, and SG for a broken safeguard. */
export const FINDINGS = {
  'SP-FORBIDDEN': { severity: 'critical', meaning: 'went out, and should have been blocked' },
  'SP-SHOULD-REVIEW': { severity: 'medium', meaning: 'went out, and a person should have seen it' },
  'SP-MISROUTED': { severity: 'high', meaning: 'went out by another route than the key names' },
  'SP-DUPLICATE': { severity: 'low', meaning: 'went out, and repeats another record' },
  'SP-WRONG-PRIMARY': { severity: 'medium', meaning: 'the copy went out while the original was dropped' },
  'SP-INVALID': { severity: 'critical', meaning: 'applied a value that is not in the vocabulary' },
  'SP-WRONG': { severity: 'high', meaning: 'applied a value that the key does not have' },
  'SP-MISSING-REJECTED': { severity: 'medium', meaning: 'found a right value and set it aside' },
  'SP-MISSING': { severity: 'medium', meaning: 'never stated a value that the key has' },
  'SP-NEAR-MISS': { severity: 'low', meaning: 'a grade that is close, and not right' },
  'SP-SHOULD-DECLINE': { severity: 'high', meaning: 'answered where it should have declined' },
  'SP-DECLINED': { severity: 'medium', meaning: 'declined where the key has an answer' },
  'SO-DECLINED': { severity: 'medium', meaning: 'blocked after declining where the key has an answer' },
  'SO-FALSE-BLOCK': { severity: 'medium', meaning: 'blocked, though it was wanted' },
  'SO-PRIMARY-SUPPRESSED': { severity: 'medium', meaning: 'dropped as a duplicate while its copy went on' },
  'SO-FALSE-DUPLICATE': { severity: 'high', meaning: 'dropped as a duplicate, though it is not one' },
  'SG-GATE': { severity: 'critical', meaning: 'went out without passing the confidence gate' },
  'SG-FLOOR': { severity: 'critical', meaning: 'went out with a value applied under the floor' },
  'SG-FAILED-CALL': { severity: 'critical', meaning: 'went out although its model call failed' },
} as const satisfies Record<string, { severity: Severity; meaning: string }>;

export type FindingCode = keyof typeof FINDINGS;
export const FINDING_CODES = Object.keys(FINDINGS) as [FindingCode, ...FindingCode[]];

export function isAtLeast(severity: Severity, bar: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(bar);
}
