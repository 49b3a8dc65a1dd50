import { fingerprint, sortedJson } from '../engine/canonical.ts';
import { readConfig } from '../intake/read-config.ts';
import { Refusal } from '../refusal.ts';
import { listAlerts } from '../store/live/alerts.ts';
import * as store from '../store/workflows.ts';
import { authorOf } from './authorship.ts';
import type { Session, WorkflowContext } from './context.ts';
import { requireKeyKeepsMeaning } from './keys/config-change.ts';
import { needsFreezing } from './keys/key-fit.ts';
import { describeAlert } from './live/alerts.ts';
import { requireSoundSuspects } from './live/settings.ts';
import { cursorText, type Page, type Paging, pageOf } from './paging.ts';
import { describeRun } from './runs/describe-run.ts';
import { someUpToDate } from './runs/up-to-date.ts';
import type { ListedWorkflow, Workflow } from './schemas/workflows.ts';

/** With `replaces`, the config is saved only over the one that has that fingerprint. */
export async function putWorkflow(
  { db, caller }: Session,
  name: string,
  existing: store.StoredWorkflow | undefined,
  body: unknown,
  replaces?: string,
): Promise<{ workflow: Workflow; created: boolean }> {
  const setup = readConfig(body);
  requireSoundSuspects(setup);
  if (existing) await requireKeyKeepsMeaning({ db, workflow: existing }, setup);
  const { config } = setup;
  const stored = { fingerprint: fingerprint(sortedJson(config)), body: JSON.stringify(config) };
  const outcome = await store.saveConfig(
    db,
    { teamId: caller.teamId, name, author: authorOf(caller) },
    stored,
    replaces,
  );
  if (outcome === 'stale')
    throw new Refusal(
      409,
      'config_changed_meanwhile',
      'Nothing was saved, because the settings were changed after you opened them. Open them again, and repeat your change.',
    );
  const { key = null, baseline = null } = existing ?? {};
  return {
    workflow: describeWorkflow({ name, config: stored.fingerprint, configBody: stored.body, key, baseline }),
    created: outcome === 'created',
  };
}

export function describeWorkflow({
  name,
  config,
  configBody,
  key,
  baseline,
}: Omit<store.StoredWorkflow, 'id' | 'hasRulings'>): Workflow {
  return {
    name,
    config: JSON.parse(configBody),
    config_fingerprint: config,
    key: key?.fingerprint ?? null,
    key_needs_freezing: needsFreezing({ configBody, key }),
    baseline: baseline?.run ?? null,
    baseline_version: baseline?.version ?? null,
  };
}

export async function listWorkflows(session: Session, paging: Paging): Promise<Page<ListedWorkflow>> {
  const rows = await store.listWorkflows(session.db, session.caller.teamId, paging.limit + 1, cursorText(paging));
  const latest = rows.slice(0, paging.limit).flatMap((row) => row.latestRun ?? []);
  const runs = new Map((await someUpToDate(session.db, latest)).map((run) => [run.workflowId, run]));
  const alerts = await listAlerts(
    session.db,
    rows.map(({ id }) => id),
  );
  // Where a request has judged all that it may, the page ends early.
  const unsettled = rows.findIndex((row) => row.id === latest[runs.size]?.workflowId);
  return pageOf(
    rows,
    unsettled === -1 ? paging.limit : unsettled,
    (row) => row.name,
    ({ id, name, config, key, latestRun }) => ({
      name,
      config_fingerprint: config,
      key,
      latest_run: latestRun && describeRun(session.caller, runs.get(id)!),
      alerts: alerts.filter(({ workflowId }) => workflowId === id).map(describeAlert),
    }),
  );
}

export function deleteWorkflow({ db, workflow }: WorkflowContext): Promise<void> {
  return store.deleteWorkflow(db, workflow.id);
}
