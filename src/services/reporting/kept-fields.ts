import type { Judged } from '../../engine/judgment.ts';
import { keyFields, namedFields } from '../../engine/reading.ts';
import { fieldOf, labelsIn } from '../../engine/records.ts';
import { LIST_SEPARATOR, type Setup } from '../../engine/setup.ts';
import { quote } from '../../engine/words.ts';
import { looseMatcher } from '../../intake/formats/names.ts';
import type { StoredRun } from '../../store/runs.ts';
import { readDifferently } from './regrade-checks.ts';

// A new config may read a threshold, a `whatif` mark or a group from a field that the run's own config did not name.
// The upload is gone, but a run keeps its records' other short fields. So it can be regraded if that field is among
// them, and is refused if the field may have been lost or misread.

interface Regraded {
  setup: Setup;
  ownSetup: Setup;
  judgments: readonly Judged[];
}

export function requireThresholdsKept(run: StoredRun, regraded: Regraded): void {
  const thresholds = regraded.setup.thresholds.gates.map((gate) => gate.threshold);
  for (const field of newlyNamed(thresholds, regraded)) refuseIfAny(run, field, whyNotKept(run, field, regraded));
}

export function requireGroupsKept(run: StoredRun, regraded: Regraded): void {
  const { config, runGroups } = regraded.setup;
  for (const field of newlyNamed([config.whatif?.movable_field, ...runGroups.map((group) => group.field)], regraded))
    refuseIfAny(run, field, whyNotKept(run, field, regraded) ?? whyNotOneLabel(field, regraded));
}

/** Lists the fields among these settings that the run's own config did not read. An output's field is always kept. */
function newlyNamed(settings: unknown[], { setup, ownSetup }: Regraded): string[] {
  const kept = [...namedFields(ownSetup), ...setup.outputs.map((output) => output.field)];
  return settings.filter((setting) => typeof setting === 'string').filter((field) => !kept.includes(field));
}

/**
 * A record with no threshold or mark may simply have been sent none. That is a reason to refuse only if the field was
 * kept under another spelling, or could have been dropped when the run was read, or erased since.
 */
function whyNotKept(run: StoredRun, field: string, { setup, ownSetup, judgments }: Regraded): string | undefined {
  const lacking = judgments.map(({ record }) => record).filter((record) => fieldOf(record, field) === undefined);
  const lookalike = lacking.flatMap((record) => Object.keys(record.fields)).find(looseMatcher([field]));
  if (lookalike) return `it kept as ${quote(lookalike)}`;
  const mayHaveBeenLeftOut =
    run.notes.includes('fields_dropped') ||
    run.notes.includes('fields_erased') ||
    keyFields(ownSetup).includes(field) ||
    setup.runGroups.some((group) => group.field === field);
  return lacking[0] && mayHaveBeenLeftOut ? `record ${lacking[0].id} did not keep` : undefined;
}

/** A field that no config named was kept as plain text, even where it listed several labels. */
function whyNotOneLabel(field: string, { setup, judgments }: Regraded): string | undefined {
  const separator = setup.config.input?.predictions?.list_separator ?? LIST_SEPARATOR;
  const texts = judgments.flatMap(({ record }) => labelsIn(record, field));
  const list = texts.find((text) => text.includes(separator) || text.startsWith('['));
  return list && `it kept as the one label ${quote(list)}`;
}

function refuseIfAny(run: StoredRun, field: string, reason: string | undefined): void {
  if (reason) throw readDifferently(run, `was posted before the config named ${field}, which ${reason}`);
}
