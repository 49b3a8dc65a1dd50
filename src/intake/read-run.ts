import { type Pairing, pairUp } from '../engine/pairing.ts';
import type { Key, Run, RunRecord } from '../engine/records.ts';
import type { Output, Setup } from '../engine/setup.ts';
import { Problems } from '../refusal.ts';
import { fieldReader } from './fields.ts';
import { checkCaseAgainstKey, checkPairing, checkRunRecord } from './fit.ts';
import type { Format, Upload } from './formats/upload.ts';
import { NOTHING_STORED } from './key-conflicts.ts';
import type { Notes } from './notes.ts';
import { type AddedByRulings, carriedChecker } from './records/carried.ts';
import type { Clerk } from './records/clerk.ts';
import { failedCallReader } from './records/failed-call.ts';
import { keptFieldsReader } from './records/kept-fields.ts';
import { optionalFieldChecks } from './records/look-alikes.ts';
import { setNamesChecker } from './records/set-names.ts';
import {
  clerkFor,
  type Entry,
  fieldMissing,
  hasField,
  identify,
  openSheet,
  requireField,
  type Sheet,
} from './records/sheet.ts';
import { statedReader } from './records/stated.ts';
import { respell } from './records/values.ts';
import { Vocabulary } from './records/vocabulary.ts';

/** A run's records as read, before they have been held against the key. */
interface Draft {
  sheet: Sheet;
  entries: Entry[];
  run: Run;
}

export interface ReadRun {
  run: Run;
  format: Format;
  notes: Notes;
  inputsChecked: boolean;
  /** The outputs whose field some record has. */
  outputsSeen: string[];
  /** The problems that depend on the key's answers. They are for the caller to refuse, or to store with the run. */
  keyConflicts: Problems;
}

/** A whole run from any file, or a refusal that names everything wrong with it. */
export async function readRun(
  setup: Setup,
  upload: Upload,
  key: Key,
  ruled: AddedByRulings = new Set(),
): Promise<ReadRun> {
  const draft = await draftRun(setup, upload);
  const { sheet, run } = draft;
  requireField(sheet, setup.routeField, 'routing.field');
  const unseen = setup.outputs.find((output) => !isSeen(sheet, output));
  if (unseen && run.some((record) => !record.failed))
    throw fieldMissing(sheet, unseen.field, `outputs.${unseen.name}.field`);
  noteSideFields(setup, sheet);
  return acceptDraft(setup, draft, pairUp(key, run), ruled);
}

/** Only a whole run shows that no record has a field. It may well have no confidence, set-aside value or failed call. */
function noteSideFields({ outputs, config }: Setup, sheet: Sheet): void {
  const lacks = (field: string | null | undefined): boolean => typeof field === 'string' && !hasField(sheet, field);
  for (const { confidenceField, rejectedField } of outputs) {
    if (lacks(confidenceField)) sheet.clerk.notes.add('confidence_field_absent');
    if (lacks(rejectedField)) sheet.clerk.notes.add('rejected_field_absent');
  }
  if (lacks(config.failed_field)) sheet.clerk.notes.add('failed_field_absent');
}

export async function draftRun(setup: Setup, upload: Upload): Promise<Draft> {
  const sheet = await openSheet(setup, 'predictions', upload);
  const entries = identify(setup, sheet);
  return { sheet, entries, run: entries.map(recordReader(sheet.clerk, setup)) };
}

/** Holds a draft against its answers. The pairing lists as missing only what should have come with it. */
export function acceptDraft(
  setup: Setup,
  { sheet, entries, run }: Draft,
  pairing: Pairing,
  ruled: AddedByRulings,
  keyIds = pairing.missing,
): ReadRun {
  const { clerk, format, tabular } = sheet;
  const checkCarried = carriedChecker(clerkFor(setup, 'key', tabular, new Set()), setup, ruled, tabular);
  const keyConflicts = new Problems();
  let inputsChecked = true;
  checkPairing(run, pairing, clerk.problems, keyIds);
  run.forEach((record, i) => {
    const answer = pairing.answers[i];
    if (record.route !== '') checkRunRecord(setup, record, clerk.problems);
    if (!answer) return;
    checkCaseAgainstKey(setup, record, answer, keyConflicts);
    const carried = checkCarried(entries[i]!.row, answer);
    inputsChecked &&= carried.inputsChecked;
    const report = (problems: Problems, changed: readonly string[]): void => {
      if (changed.length === 0) return;
      const message = `${changed.join(' and ')} changed since the key was frozen. Run the workflow on the frozen records, or post the key again with a reason.`;
      problems.add({ code: 'key_changed', message, record: record.id, row: entries[i]!.line, field: changed[0]! });
    };
    const isInput = (field: string): boolean => setup.inputFields.includes(field);
    report(clerk.problems, carried.changed.filter(isInput));
    report(
      keyConflicts,
      carried.changed.filter((field) => !isInput(field)),
    );
  });
  clerk.problems.refuseIfAny(422, NOTHING_STORED);
  const outputsSeen = setup.outputs.filter((output) => isSeen(sheet, output)).map((output) => output.name);
  return { run, format, notes: clerk.notes, inputsChecked, outputsSeen, keyConflicts };
}

function recordReader(clerk: Clerk, setup: Setup): (entry: Entry) => RunRecord {
  const route = fieldReader(setup.routeField);
  const readRoute = routeReader(clerk, setup);
  const nameChecks = [...optionalFieldChecks(clerk, setup), setNamesChecker(clerk, setup)];
  const hasFailed = failedCallReader(clerk, setup);
  const outputs = setup.outputs.map((output) => statedReader(clerk, output));
  const keptFields = keptFieldsReader(clerk, setup);
  const routeOutput = setup.outputs.find((output) => output.isRoute && output.type !== 'set');
  return ({ id, line, row }) => {
    clerk.turnTo(line, id);
    for (let i = 0; i < nameChecks.length; i++) nameChecks[i]!(row);
    const failed = hasFailed(row);
    const values = outputs.map((read) => read(row, failed));
    const decision = routeOutput ? values[routeOutput.index]![0]?.value : route(row);
    return { id, route: readRoute(decision), failed, values, fields: keptFields(row) };
  };
}

/** Gives a blank for a route that could not be read. */
function routeReader(clerk: Clerk, { routeField: field, classes }: Setup): (raw: unknown) => string {
  const routes = new Vocabulary(classes.keys());
  const remedy = 'Send where the workflow sent this record, even if its call failed.';
  return clerk.remembering((raw) => {
    const route = clerk.text(raw, field);
    if (route === '') clerk.object('missing_route', field, `${field} is missing. ${remedy}`);
    return route ? respell(clerk, routes, route, raw, field) : '';
  });
}

function isSeen(sheet: Sheet, { field, declineField }: Output): boolean {
  return hasField(sheet, field) || hasField(sheet, declineField);
}
