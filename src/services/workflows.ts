import { fingerprint, sortedJson } from '../engine/canonical.ts';
import type { Setup } from '../engine/setup.ts';
import { readConfig } from '../intake/read-config.ts';
import { Refusal } from '../refusal.ts';
import { listAlerts } from '../store/live/alerts.ts';
import * as store from '../store/workflows.ts';
import { authorOf } from './authorship.ts';
import type { Session, WorkflowContext } from './context.ts';
import { needsFreezing, requireKeyKeepsMeaning } from './keys/key-fit.ts';
import { describeAlert } from './live/alerts.ts';
import { checkSuspectConditions } from './live/settings.ts';
import { setupFrom } from './materials.ts';
import { cursorText, type Page, type Paging, pageOf } from './paging.ts';
import { describeRun } from './runs/describe-run.ts';
import { someUpToDate } from './runs/up-to-date.ts';
import type { ListedWorkflow, Workflow } from './schemas/workflows.ts';
import { requireStorage } from './storage.ts';

const CHANGED_MEANWHILE =
  'Nothing was saved, because the settings were changed after you opened them. Open them again, and repeat your change.';

/** A full team may still keep its live inputs for fewer days, as nothing else frees their room short of losing the workflow. */
export async function requireStorageForConfig(
  session: Session,
  existing: store.StoredWorkflow | undefined,
  body: unknown,
): Promise<void> {
  const daysKept = ({ config }: Setup): number => config.live?.keep_inputs_days ?? Number.POSITIVE_INFINITY;
  const asked = readConfig(body);
  const freesRoom = existing && daysKept(asked) < daysKept(setupFrom(existing.configBody));
  if (!freesRoom) await requireStorage(session, JSON.stringify(asked.config).length);
}

/** With `replaces`, the config is saved only over the one that has that fingerprint. */
export async function putWorkflow(
  { db, caller }: Session,
  name: string,
  existing: store.StoredWorkflow | undefined,
  body: unknown,
  replaces?: string,
): Promise<{ workflow: Workflow; created: boolean }> {
  const setup = readConfig(body);
  checkSuspectConditions(setup);
  if (existing) await requireKeyKeepsMeaning({ db, workflow: existing }, setup);
  const { config } = setup;
  const stored = { fingerprint: fingerprint(sortedJson(config)), body: JSON.stringify(config) };
  const target = { teamId: caller.teamId, name, author: authorOf(caller) };
  const outcome = await store.saveConfig(db, target, stored, replaces);
  if (outcome === 'stale') throw new Refusal(409, 'config_changed_meanwhile', CHANGED_MEANWHILE);
  const { key = null, baseline = null } = existing ?? {};
  return {
    workflow: describeWorkflow({ name, config: stored.fingerprint, configBody: stored.body, key, baseline }),
    created: outcome === 'created',
  };
}

export function describeWorkflow(workflow: Omit<store.StoredWorkflow, 'id' | 'hasRulings' | 'hasWebhooks'>): Workflow {
  const { name, config, configBody, key, baseline } = workflow;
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

export async function listWorkflows({ db, caller }: Session, paging: Paging): Promise<Page<ListedWorkflow>> {
  const rows = await store.listWorkflows(db, caller.teamId, paging.limit + 1, cursorText(paging));
  const latest = rows.slice(0, paging.limit).flatMap((row) => row.latestRun ?? []);
  const runs = new Map((await someUpToDate(db, latest)).map((run) => [run.workflowId, run]));
  const ids = rows.map(({ id }) => id);
  const alerts = await listAlerts(db, ids);
  const describe = ({ id, name, config, key, latestRun }: (typeof rows)[number]): ListedWorkflow => ({
    name,
    config_fingerprint: config,
    key,
    latest_run: latestRun && describeRun(caller, runs.get(id)!),
    alerts: alerts.filter(({ workflowId }) => workflowId === id).map(describeAlert),
  });
  // After an upgrade one request may judge only so many runs again, and the page ends before the first that is left.
  const firstLeft = latest[runs.size];
  return pageOf(rows, firstLeft ? ids.indexOf(firstLeft.workflowId) : paging.limit, (row) => row.name, describe);
}

export function deleteWorkflow({ db, workflow }: WorkflowContext): Promise<void> {
  return store.deleteWorkflow(db, workflow.id);
}
