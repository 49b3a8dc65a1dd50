import type { Setup } from '../../engine/setup.ts';
import { listSome } from '../../engine/words.ts';
import { LIMITS } from '../../limits.ts';
import { Problems, Refusal } from '../../refusal.ts';
import type { PartVerdict, RunPart } from '../../store/collecting.ts';
import type { StoredRun } from '../../store/runs.ts';
import { tooLargeToStore } from '../stored-size.ts';

const ANOTHER_NAME = 'If this is another attempt, give the run another name.';

export function refuseIfNotTaken(
  { obstacle, conflicts }: PartVerdict,
  { name, version, outputsSeen }: Pick<StoredRun, 'name' | 'version' | 'outputsSeen'>,
  setup: Setup,
  part: RunPart,
): void {
  const taken = (state: string): Refusal => new Refusal(409, 'run_name_taken', `Run ${name} ${state}. ${ANOTHER_NAME}`);
  if (obstacle === 'other_version') throw taken(version === null ? 'has no version' : `has the version ${version}`);
  if (obstacle === 'posted_whole') throw taken('was posted whole, and takes no more records');
  if (obstacle === 'too_many_runs') throw tooManyRuns();
  if (obstacle === 'too_large') throw tooLargeToStore('run');
  if (obstacle === 'too_many_values') throw tooManyValues(name);
  if (obstacle === 'output_unseen') throw outputUnseen(setup, [...outputsSeen, ...part.outputsSeen]);

  const problems = new Problems();
  const message = `run ${name} already has this record with another route, value, threshold or group. ${ANOTHER_NAME}`;
  for (const record of conflicts) problems.add({ code: 'record_conflict', message, record });
  problems.refuseIfAny(409, 'Nothing in this request was stored.');
}

function tooManyRuns(): Refusal {
  const detail = `This workflow already has ${LIMITS.runsCollecting} runs that wait for records, the limit. Is each record being sent under a run name of its own, such as an execution id? Send every record of a run under one name, and delete the runs that will never finish.`;
  return new Refusal(409, 'too_many_collecting', detail);
}

function tooManyValues(run: string): Refusal {
  const detail = `Run ${run} would have more than ${LIMITS.values} values, the limit. Use a key with fewer records.`;
  return new Refusal(413, 'too_many_values', detail);
}

function outputUnseen(setup: Setup, seen: string[]): Refusal {
  const fields = setup.outputs.filter((output) => !seen.includes(output.name)).map((output) => output.field);
  const detail = `This would complete the run, and no record has had the field ${listSome(fields)}. If it is misnamed, correct it and start a run with another name. If it really was empty every time, send this record again with [] in it.`;
  return new Refusal(422, 'field_missing', detail);
}
