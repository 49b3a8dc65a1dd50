import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Sql } from '../../src/cli/server/bridge.ts';
import { parseRun } from '../../src/engine/canonical.ts';
import type { Ledger, SentRun } from './ledger.ts';
import type { Send } from './sender.ts';
import { silentErrorsIn, WORKFLOW } from './workflow.ts';

/** A little longer than a dead grader's claim lasts. */
const CLAIM_MS = 5_500;

/** Reads every run that was sent, as a user would and then in the tables. */
export async function auditRuns(ledger: Ledger, send: Send, sql: Sql) {
  await pause(CLAIM_MS);
  for (const run of ledger.runs) {
    const { ok, body } = await send([200, 404], 'GET', `${WORKFLOW}/runs/${run.name}`);
    ledger.check('completed', run.completed <= 1, `run ${run.name} completed ${run.completed} times`);
    if (run.fate === 'absent') ledger.check('refused', !ok, `run ${run.name} is there`);
    else if (!ok) ledger.check(checkFor(run), run.fate === 'abandoned', `run ${run.name} is lost`);
    else {
      ledger.check('unstuck', body.status !== 'collecting', `run ${run.name} is stuck at ${body.received} records`);
      const found = { ...(await storedFor(sql, run)), ...figuresOf(body) };
      ledger.check(checkFor(run), isDeepStrictEqual(found, dueFor(run)), `run ${run.name}: ${JSON.stringify(found)}`);
    }
  }
}

const checkFor = (run: SentRun) => (run.fate === 'stored' ? 'acknowledged' : 'abandoned');

function dueFor({ records, discarded }: SentRun) {
  return {
    records: records.map((record) => ({ ...record, tags: record.tags.toSorted() })),
    discards: discarded ? 1 : 0,
    received: records.length,
    silentErrors: silentErrorsIn(records),
    discarded: discarded ?? null,
  };
}

function figuresOf({ received, headline, discarded }) {
  return { received, silentErrors: headline?.silent_error_rate.count, discarded };
}

async function storedFor(sql: Sql, { name }: SentRun) {
  const [{ body, discards }] = await sql(
    `select body, (select count(*)::int from activity where subject = name and action = 'run_discarded') as discards
     from runs left join contents using (workflow_id, fingerprint) where name = $1`,
    [name],
  );
  const records = (body ? parseRun(body as string) : []).map(({ id, route, values }) => ({
    id,
    route,
    tags: values[0].map(({ value }) => value).sort(),
  }));
  return { records, discards };
}
