import { answersTo, answerTo, idsNotAnswered } from '../engine/pairing.ts';
import type { Key, KeyRecord, Run } from '../engine/records.ts';
import type { Setup } from '../engine/setup.ts';
import { type Problem, Problems } from '../refusal.ts';
import { spellingsOfId } from '../spelling/ids.ts';
import { checkCaseAgainstKey, checkPairing, checkRunRecords } from './fit.ts';
import type { Format, Upload } from './formats/upload.ts';
import { NOTHING_STORED } from './key-conflicts.ts';
import type { Notes } from './notes.ts';
import { changedAnswers } from './records/carried-answers.ts';
import { checkCarriedInputs } from './records/carried-inputs.ts';
import { type Entry, identify, withIdsOfKey } from './records/ids.ts';
import type { FrozenInputs } from './records/inputs.ts';
import { refuseUncheckedRowNumbers } from './records/row-numbers.ts';
import { runRecordReader } from './records/run-record.ts';
import { openSheet, requireField, type Sheet } from './records/sheet.ts';
import { checkWholeRun, hasOutput } from './records/whole-run.ts';

/** A run is opened before it is read, since its ids say what part of the key is needed to read it. */
export interface OpenRun {
  sheet: Sheet;
  entries: Entry[];
}

/** These are the rows that are to be graded, each with its answer if the key has one. */
interface Matched extends OpenRun {
  answers: (KeyRecord | undefined)[];
}

export interface RunOptions {
  /** A row may carry these in place of the key's answers. They are the sheet's and those of earlier rulings, by id. */
  otherAnswers?: ReadonlyMap<string, readonly KeyRecord[]>;
  /** When these are not given, an input has to be spelled exactly as it was frozen. */
  frozenInputs?: FrozenInputs;
  /** Leaves out the records that the key lacks, in place of refusing them. */
  onlyKeyed?: boolean;
}

export interface ReadRun {
  run: Run;
  format: Format;
  notes: Notes;
  inputsChecked: boolean;
  /** These are the outputs whose field some record has. */
  outputsSeen: string[];
  /** These problems depend on the key's answers, and are for the caller to refuse, or to store with the run. */
  keyConflicts: Problems;
}

const NO_ROUTE_FIELD =
  'If the file does not say where each record went, set routing.by to "gate" (a confidence decides) or "all_auto" (everything goes out).';

/** Reads a whole run from any file, or refuses it with all that is wrong. */
export async function readRun(setup: Setup, upload: Upload, key: Key, options: RunOptions = {}): Promise<ReadRun> {
  const open = await openRun(setup, upload);
  const { sheet } = open;
  if (sheet.lone && key.length > 1) sheet.problems.add(loneRecord(key));
  if (setup.routeField) requireField(sheet, setup.routeField, 'routing.field', NO_ROUTE_FIELD);
  const matched = matchToKey(setup, open, key, options);
  const run = matched.entries.map(runRecordReader(sheet, setup));
  checkWholeRun(setup, sheet, run);
  checkPairing(run, { answers: matched.answers, missing: idsNotAnswered(key, matched.answers) }, sheet.problems);
  return checkAgainstKey(setup, matched, run, options);
}

export async function openRun(setup: Setup, upload: Upload): Promise<OpenRun> {
  const sheet = await openSheet(setup, 'run', upload);
  refuseUncheckedRowNumbers(setup, sheet);
  return { sheet, entries: identify(sheet, setup.idFields.run) };
}

/** Lists the ids under which the key may hold these records. */
export function idsToLookUp({ entries }: OpenRun): string[] {
  return [...new Set(entries.flatMap(({ id }) => spellingsOfId(id)))];
}

/**
 * Reads some of a run's records. `key` needs only their answers, and `findLikelyIds` says what an unknown id may have
 * meant.
 */
export async function readPart(
  setup: Setup,
  open: OpenRun,
  key: Key,
  options: RunOptions & { findLikelyIds?: (unknown: string[]) => Promise<string[]> } = {},
): Promise<ReadRun> {
  const matched = matchToKey(setup, open, key, options);
  const { sheet, entries, answers } = matched;
  const run = entries.map(runRecordReader(sheet, setup));
  const unknown = run.filter((_, i) => !answers[i]).map(({ id }) => id);
  const likely = unknown.length > 0 ? await options.findLikelyIds?.(unknown) : [];
  checkPairing(run, { answers, missing: [] }, sheet.problems, likely);
  return checkAgainstKey(setup, matched, run, options);
}

function matchToKey(setup: Setup, { sheet, entries: sent }: OpenRun, key: Key, { onlyKeyed }: RunOptions): Matched {
  const match = (entries: Entry[]): Matched => ({ sheet, entries, answers: answersTo(key, entries) });
  const asSent = match(sent);
  if (!asSent.answers.includes(undefined)) return asSent;
  const isInKey = (id: string): boolean => answerTo(key, id) !== undefined;
  const respelled = withIdsOfKey(sent, isInKey, sheet, setup.idFields.run[0]!);
  const kept = onlyKeyed ? respelled.filter(({ id }) => isInKey(id)) : respelled;
  if (kept.length < respelled.length) sheet.notes.add(`unkeyed_left_out:${respelled.length - kept.length}`);
  return match(kept);
}

async function checkAgainstKey(
  setup: Setup,
  { sheet, entries, answers }: Matched,
  run: Run,
  { otherAnswers, frozenInputs }: RunOptions,
): Promise<ReadRun> {
  const keyConflicts = new Problems();
  checkRunRecords(setup, run, sheet.problems);
  checkCaseAgainstKey(setup, run, answers, keyConflicts);
  for (const problem of changedAnswers(setup, sheet, entries, answers, otherAnswers)) keyConflicts.add(problem);
  const inputsChecked = await checkCarriedInputs(setup, sheet, entries, answers, frozenInputs);
  sheet.problems.refuseIfAny(422, NOTHING_STORED);
  const outputsSeen = setup.outputs.filter((output) => hasOutput(sheet, output)).map((output) => output.name);
  return { run, format: sheet.format, notes: sheet.notes, inputsChecked, outputsSeen, keyConflicts };
}

function loneRecord(key: Key): Problem {
  const message = `This is one record, and a whole run has all ${key.length} of the key's. To send them one at a time, post each to /runs/RUN-NAME/records in place of /runs. For live traffic, post to /live.`;
  return { code: 'missing_record', message };
}
