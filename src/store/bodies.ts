import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { Reading } from '../engine/reading.ts';
import type { Database } from './database.ts';
import { configs, contents, keys, keyVersions, rulings } from './schema.ts';

/** All that one job needs, so that it can be fetched in one round trip. */
export interface Wanted {
  configs?: string[];
  keys?: string[];
  contents?: string[];
  /** The key whose freezes are wanted. */
  freezesOf?: string;
  ruled?: boolean;
}

/** One time that a key was made current, or read again under another config. */
export interface Freeze {
  reading: Reading;
  /** False when it already was the current key. */
  isNews: boolean;
  frozenAt: string;
}

/** A value that a ruling once put in the key. */
export type RuledValue = [id: string, output: string, value: string];

export interface Bodies {
  /** By kind, then fingerprint. */
  find: (kind: 'configs' | 'keys' | 'contents', fingerprint: string) => string | undefined;
  freezes: Freeze[];
  ruled: RuledValue[];
}

type BodyRow = { kind: string; fingerprint: string; body: string };

export async function loadBodies(db: Database, workflowId: string, wanted: Wanted): Promise<Bodies> {
  const selects = selectsFor(workflowId, wanted);
  const { rows } =
    selects.length === 0
      ? { rows: [] }
      : await db.run((orm) => orm.execute<BodyRow>(sql.join(selects, sql` union all `)));
  const parsed = <T>(kind: string): T[] => rows.filter((row) => row.kind === kind).map((row) => JSON.parse(row.body));
  return {
    find: (kind, fingerprint) => rows.find((row) => row.kind === kind && row.fingerprint === fingerprint)?.body,
    freezes: parsed('freeze'),
    ruled: parsed('ruled'),
  };
}

function selectsFor(workflowId: string, wanted: Wanted): SQL[] {
  const selects: SQL[] = [];
  const select = (kind: string, fingerprint: SQL, body: SQL, from: SQL): void => {
    selects.push(sql`select ${kind}::text as kind, ${fingerprint} as fingerprint, ${body} as body from ${from}`);
  };
  for (const [kind, table] of [
    ['configs', configs],
    ['keys', keys],
    ['contents', contents],
  ] as const) {
    if (!wanted[kind]?.length) continue;
    const where = and(eq(table.workflowId, workflowId), inArray(table.fingerprint, wanted[kind]));
    select(kind, sql`fingerprint`, sql`body`, sql`${table} where ${where}`);
  }
  if (wanted.freezesOf) {
    const body = sql`json_build_object('reading', reading::json, 'isNews', parent is distinct from fingerprint, 'frozenAt', created_at)::text`;
    select(
      'freeze',
      sql`fingerprint`,
      body,
      sql`${keyVersions} where workflow_id = ${workflowId} and fingerprint = ${wanted.freezesOf}`,
    );
  }
  if (wanted.ruled)
    select(
      'ruled',
      sql`key`,
      sql`json_build_array(id, output, value)::text`,
      sql`${rulings} where workflow_id = ${workflowId} and added`,
    );
  return selects;
}
