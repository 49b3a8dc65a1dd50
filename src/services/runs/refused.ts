import { isStorable } from '../../intake/fields.ts';
import { LIMITS } from '../../limits.ts';
import type { Refusal } from '../../refusal.ts';
import { type KeptRefusal, RECORDS_NAMED } from '../../store/refused.ts';
import type { StoredRun } from '../../store/runs.ts';
import type { DescribedRun } from '../schemas/runs.ts';

export function refusalToKeep({ code, message, problems }: Refusal): KeptRefusal {
  const records = [...new Set(problems?.listed.map(({ record }) => record))];
  const namesAll =
    problems?.listed.length === problems?.count && records.length <= RECORDS_NAMED && records.every(isStorableId);
  return { code, message, at: new Date().toISOString(), records: namesAll ? records : [] };
}

export function describeRefusals({ refused, refusedIds }: StoredRun): DescribedRun['refused'] {
  return refused.map((text) => {
    const { code, message, at, records = [] }: KeptRefusal = JSON.parse(text);
    const resolved = records.length > 0 && !records.some((id) => refusedIds.includes(id));
    return { code, message, at: at ?? null, records, resolved };
  });
}

/** A refused id can be any text at all, even one that Postgres would refuse too. */
function isStorableId(id: string | undefined): id is string {
  return id !== undefined && id.length <= LIMITS.textLength && isStorable(id);
}
