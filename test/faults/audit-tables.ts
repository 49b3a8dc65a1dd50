import type { Sql } from '../../src/cli/server/bridge.ts';
import { fingerprint, sortedJson } from '../../src/engine/canonical.ts';
import type { CHECKS, Ledger } from './ledger.ts';

const has = (table: string, fingerprint: string) =>
  `exists (select from ${table} where workflow_id = it.workflow_id and fingerprint = it.${fingerprint})`;

const MATCHES = `fingerprint = encode(sha256(convert_to(body, 'UTF8')), 'hex')`;

/** What must be true of every row of a table, as Postgres alone can tell. */
const RULES: [check: keyof typeof CHECKS, table: string, condition: string][] = [
  ['fingerprints', 'contents', MATCHES],
  ['content', 'contents', has('runs', 'fingerprint')],
  [
    'content',
    'runs',
    `${has('contents', 'fingerprint')} and ${has('key_versions', 'key')} and ${has('configs', 'config')}`,
  ],
  ['content', 'key_versions', has('configs', 'config')],
  [
    'content',
    'key_versions',
    'records = (select count(*) from key_records where int4range(since, until) @> it.sequence)',
  ],
  ['content', 'key_records', 'exists (select from inputs where id = it.id and digest = it.input_digest)'],
  ['content', 'run_records', 'body is null'],
  ['content', 'runs', `missing = '{}'`],
  ['refused', 'workflows', `name = 'main'`],
];

export async function auditTables(ledger: Ledger, sql: Sql) {
  for (const [check, table, condition] of RULES) {
    const rows = await sql(`select ${condition} as holds, left(it::text, 160) as start from ${table} it`);
    for (const { holds, start } of rows) ledger.check(check, holds === true, `${table} ${start} fails ${condition}`);
  }
  // A config is stored as it was written, and its fingerprint is of the same with its names in order.
  for (const config of await sql('select fingerprint, body from configs')) {
    const matches = config.fingerprint === fingerprint(sortedJson(JSON.parse(config.body as string)));
    ledger.check('fingerprints', matches, `config ${config.fingerprint} does not match`);
  }
}
