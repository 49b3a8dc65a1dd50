import * as z from 'zod';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { currentKey } from '../../services/context.ts';
import { Reference, Remark } from '../../services/schemas/common.ts';
import { RecordId } from '../../services/schemas/keys.ts';
import { parseFields, queryOf } from '../common/fields.ts';
import type { WorkflowInView } from '../common/parts/workflow-frame.tsx';
import { type Query, withQuery, workflowPath } from '../common/paths.ts';
import { WORKFLOW_PAGE } from '../common/place.ts';

export const KEY_PAGE: `${typeof WORKFLOW_PAGE}/key` = `${WORKFLOW_PAGE}/key`;

const Asked = z.object({
  key: Reference.default('current'),
  q: Remark.default(''),
  id: RecordId.optional(),
  /** A ruling's link gives the key that it was made on, in case the current one no longer has the record. */
  or: Reference.optional(),
});

export function askedOfKey(c: RequestContext): z.infer<typeof Asked> {
  return parseFields(Asked, queryOf(c));
}

export function ifEarlier(c: RequestContext, key: string): string | undefined {
  return key === 'current' || key === currentKey(contextOf(c)).fingerprint ? undefined : key;
}

export function keyPath({ workflow }: Pick<WorkflowInView, 'workflow'>, rest = '', query: Query = {}): string {
  return withQuery(`${workflowPath(workflow)}/key${rest}`, query);
}

/** The id goes in the query, because a browser would read the id ".." in a path as a step. */
export function keyRecordPath(at: Pick<WorkflowInView, 'workflow'>, id: string, key?: string): string {
  return keyPath(at, '/record', { id, key });
}
