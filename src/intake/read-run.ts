import { answerTo, pairUp } from '../engine/pairing.ts';
import type { Key, KeyRecord, Run } from '../engine/records.ts';
import type { Output, Setup } from '../engine/setup.ts';
import { Problems, Refusal } from '../refusal.ts';
import { spellingsOfId } from '../spelling/ids.ts';
import { settingName } from './cells/column.ts';
import { checkCaseAgainstKey, checkPairing, checkRunRecord } from './fit.ts';
import type { Format, Upload } from './formats/upload.ts';
import { NOTHING_STORED } from './key-conflicts.ts';
import type { Notes } from './notes.ts';
import { changedAnswersFinder, keyChanged } from './records/carried-answers.ts';
import { checkCarriedInputs } from './records/carried-inputs.ts';
import { type Entry, identify, withIdsOfKey } from './records/ids.ts';
import type { FrozenInputs } from './records/inputs.ts';
import { runRecordReader } from './records/run-record.ts';
import { fieldMissing, hasField, openSheet, requireField, type Sheet } from './records/sheet.ts';

/** A run's rows with their ids, which say what part of the key is needed to read them. */
export interface OpenRun {
  sheet: Sheet;
  entries: Entry[];
}

export interface RunOptions {
  /** By id, what a row may carry besides the key's answers: the sheet's, and those of earlier rulings. */
  otherAnswers?: ReadonlyMap<string, readonly KeyRecord[]>;
  /** Without it, an input has to be spelled as it was frozen. */
  frozenInputs?: FrozenInputs;
  /** Leaves out the records that the key lacks, in place of refusing them. */
  onlyKeyed?: boolean;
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

const NO_ROUTE_FIELD =
  'If the file does not say where each record went, set routing.by to "gate" (a confidence decides) or "all_auto" (everything goes out).';

/** A whole run from any file, or a refusal that names everything wrong with it. */
export async function readRun(setup: Setup, upload: Upload, key: Key, options: RunOptions = {}): Promise<ReadRun> {
  const { sheet, entries } = await openRun(setup, upload);
  if (setup.routeField) requireField(sheet, setup.routeField, 'routing.field', NO_ROUTE_FIELD);
  const keyed = inKey(setup, { sheet, entries }, key, options);
  const run = keyed.map(runRecordReader(sheet, setup));
  checkWholeRun(setup, sheet, run);
  checkPairing(run, pairUp(key, run), sheet.problems);
  return holdAgainstKey(setup, { sheet, entries: keyed }, run, key, options);
}

export async function openRun(setup: Setup, upload: Upload): Promise<OpenRun> {
  const sheet = await openSheet(setup, 'predictions', upload);
  return { sheet, entries: identify(sheet, setup.idFields.predictions) };
}

/** The ids under which the key may hold these records. */
export function idsToLookUp({ entries }: OpenRun): string[] {
  return [...new Set(entries.flatMap(({ id }) => spellingsOfId(id)))];
}

/** Some of a run's records. `key` needs only their answers, and `findLikelyIds` says what an unknown id may have meant. */
export async function readPart(
  setup: Setup,
  open: OpenRun,
  key: Key,
  options: RunOptions & { findLikelyIds?: (unknown: string[]) => Promise<string[]> } = {},
): Promise<ReadRun> {
  const { sheet } = open;
  const entries = inKey(setup, open, key, options);
  const run = entries.map(runRecordReader(sheet, setup));
  const answers = run.map(({ id }) => answerTo(key, id));
  const unknown = run.filter((_, i) => !answers[i]).map(({ id }) => id);
  const likely = unknown.length > 0 ? await options.findLikelyIds?.(unknown) : [];
  checkPairing(run, { answers, missing: [] }, sheet.problems, likely);
  return holdAgainstKey(setup, { sheet, entries }, run, key, options);
}

function inKey(setup: Setup, { sheet, entries }: OpenRun, key: Key, { onlyKeyed }: RunOptions): Entry[] {
  const isInKey = (id: string): boolean => answerTo(key, id) !== undefined;
  const respelled = withIdsOfKey(entries, isInKey, sheet, setup.idFields.predictions[0]!);
  const kept = onlyKeyed ? respelled.filter(({ id }) => isInKey(id)) : respelled;
  if (kept.length < respelled.length) sheet.notes.add(`unkeyed_left_out:${respelled.length - kept.length}`);
  return kept;
}

/** Only a whole run shows that no record has a field. It may well have no confidence, set-aside value or failed call. */
function checkWholeRun(setup: Setup, sheet: Sheet, run: Run): void {
  const unseen = setup.outputs.find((output) => !isSeen(sheet, output));
  if (unseen && run.some((record) => !record.failed))
    throw fieldMissing(sheet, unseen.field, `outputs.${unseen.name}.field`);
  const lacks = (field: string | null | undefined): boolean => typeof field === 'string' && !hasField(sheet, field);
  for (const { confidenceField, rejectedField } of setup.outputs) {
    if (lacks(confidenceField)) sheet.notes.add('confidence_field_absent');
    if (lacks(rejectedField)) sheet.notes.add('rejected_field_absent');
  }
  if (lacks(setup.config.failed_field)) sheet.notes.add('failed_field_absent');
  checkScale(sheet, run);
}

/** A spreadsheet keeps 87% as 0.87, which a scale of 100 would turn into less than 1%. */
function checkScale(sheet: Sheet, run: Run): void {
  const scale = sheet.settings.confidence_scale ?? 1;
  if (scale === 1) return;
  const confidences = run.flatMap(({ values }) => values.flat().map(({ confidence }) => confidence ?? 0));
  if (confidences.some((confidence) => confidence > 1 / scale) || !confidences.some(Boolean)) return;
  const detail = `No confidence is above 1, though ${settingName(sheet, 'confidence_scale')} says that they go up to ${scale}. If they go from 0 to 1, remove that setting.`;
  throw new Refusal(422, 'confidence_scale_unused', detail);
}

async function holdAgainstKey(
  setup: Setup,
  { sheet, entries }: OpenRun,
  run: Run,
  key: Key,
  { otherAnswers, frozenInputs }: RunOptions,
): Promise<ReadRun> {
  const keyConflicts = new Problems();
  const changedAnswers = changedAnswersFinder(setup, sheet);
  const pairs: [Entry, KeyRecord][] = [];
  for (const [i, record] of run.entries()) {
    if (record.route !== '') checkRunRecord(setup, record, sheet.problems);
    const [entry, answer] = [entries[i]!, answerTo(key, record.id)];
    if (!answer) continue;
    pairs.push([entry, answer]);
    checkCaseAgainstKey(setup, record, answer, keyConflicts);
    const changed = changedAnswers(entry, [answer, ...(otherAnswers?.get(answer.id) ?? [])]);
    if (changed.length > 0) keyConflicts.add(keyChanged(changed, entry));
  }
  const inputsChecked = await checkCarriedInputs(setup, sheet, pairs, frozenInputs);
  sheet.problems.refuseIfAny(422, NOTHING_STORED);
  const outputsSeen = setup.outputs.filter((output) => isSeen(sheet, output)).map((output) => output.name);
  return { run, format: sheet.format, notes: sheet.notes, inputsChecked, outputsSeen, keyConflicts };
}

function isSeen(sheet: Sheet, { field, declineField }: Output): boolean {
  return hasField(sheet, field) || hasField(sheet, declineField);
}
