import { fingerprint, sortedJson, writeKey } from '../../engine/canonical.ts';
import { type Judged, judgeRun } from '../../engine/judgment.ts';
import { keyWarnings } from '../../engine/keys/key-warnings.ts';
import type { Key, Run } from '../../engine/records.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import type { Setup } from '../../engine/setup.ts';
import { parseJsonBody } from '../../intake/formats/json.ts';
import { refuseKeyConflicts } from '../../intake/key-conflicts.ts';
import { describeNotes } from '../../intake/notes.ts';
import { readConfig } from '../../intake/read-config.ts';
import { inputsOf, readKey } from '../../intake/read-key.ts';
import { type RunOptions, readRun } from '../../intake/read-run.ts';
import { Refusal } from '../../refusal.ts';
import { tell } from '../output.ts';
import { openConfig, openRecords } from './files.ts';
import type { BasisFiles } from './options.ts';
import { refusedFile } from './refusals.ts';

/** `config` and `key` are the fingerprints that a server would give the same files. */
export interface LocalBasis {
  setup: Setup;
  answers: Key;
  runOptions: RunOptions;
  config: string;
  key: string;
}

export function readSetup(path: string): Promise<Setup> {
  return reading(path, () => readConfig(parseJsonBody(openConfig(path))));
}

export async function readBasis(files: BasisFiles): Promise<LocalBasis> {
  const setup = await readSetup(files.config);
  const read = await reading(files.key, () => readKey(setup, openRecords(files.key)));
  const { key, notes, warnings } = read;
  const inEveryReport = new Set(keyWarnings(setup, key).map(({ code }) => code));
  remark(files.key, [...describeNotes(notes), ...warnings.filter(({ code }) => !inEveryReport.has(code))]);
  return {
    setup,
    answers: key,
    runOptions: { frozenInputs: inputsOf(read), onlyKeyed: files['only-keyed'] },
    config: fingerprint(sortedJson(setup.config)),
    key: fingerprint(writeKey(setup, key)),
  };
}

export async function judgeFile(
  { setup, answers, runOptions }: LocalBasis,
  path: string,
): Promise<{ judgments: Judged[]; inputsChecked: boolean; run: Run }> {
  const { run, notes, inputsChecked } = await reading(path, async () => {
    const read = await readRun(setup, openRecords(path), answers, runOptions);
    refuseKeyConflicts(read);
    return read;
  });
  remark(path, describeNotes(notes));
  return { judgments: judgeRun(setup, answers, run), inputsChecked, run };
}

export function remark(path: string, messages: readonly Message[]): void {
  for (const { message } of messages) tell(`${path}: ${message}`);
}

/** Intake knows nothing of files, so its refusal gets the file's name here. */
async function reading<T>(path: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw refusedFile(path, error.message, error.problems?.listed, error.problems?.count);
  }
}
