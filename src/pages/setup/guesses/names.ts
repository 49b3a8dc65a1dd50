import type { SurveyedColumn } from '../../../intake/survey.ts';

export const ROUTE = /route|routing|decision|verdict|action|outcome|status|destination|queue/i;
export const EXPECTED = /expected|gold|correct|true|truth|should/i;
export const CONFIDENCE = /conf|score|prob|certainty|^p$/i;
export const INPUT =
  /^(?!outputs?\.|response\.|result\.)(.*\.)?(input|text|message|body|content|title|subject|description|question|prompt|query)$|^(inputs?|vars)\./i;
export const REMARK = /note|reason|why|comment|explanation/i;
export const FAILED_CALL = /^(error|scored)(\.|$)/;
export const TIME = /(^|[\s._-])(at|time|timestamp|created|received)$|[a-z]At$/i;

const SIDE = /^(expected|gold|correct|true|key|predicted|pred|actual|output|model|ai)[\s_-]+/i;

export function named(columns: readonly SurveyedColumn[], pattern: RegExp): SurveyedColumn | undefined {
  return columns.find((column) => pattern.test(column.name));
}

/** `Expected topics` and `output.topics` are both about topics. */
export function stemOf({ name }: SurveyedColumn): string {
  return name
    .split('.')
    .at(-1)!
    .replace(SIDE, '')
    .replace(/[\s_-]/g, '')
    .toLowerCase();
}
