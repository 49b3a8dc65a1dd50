import { listSome, plural } from '../../engine/words.ts';
import type { Problem } from '../../refusal.ts';
import { CommandError } from '../command-error.ts';

const MOST_LINES = 20;

/** A file's problems, one to a line, with the records that share each. `count` includes those that are not listed. */
export function refusedFile(path: string, detail: string, listed: readonly Problem[] = [], count = 0): CommandError {
  if (listed.length === 0) return new CommandError(`${path}: ${detail}`);
  const messages = [...new Set(listed.map((problem) => problem.message))].slice(0, MOST_LINES);
  const groups = messages.map((message) => listed.filter((problem) => problem.message === message));
  const others = count - groups.flat().length;
  const lines = [...groups.map(describeGroup), ...(others > 0 ? [`And ${others} more.`] : [])];
  return new CommandError(`${path} was refused, with ${plural(count, 'problem')}:`, lines);
}

function describeGroup(problems: Problem[]): string {
  const { message } = problems[0]!;
  const places = [...new Set(problems.map(placeOf))].filter(Boolean);
  return places.length === 0 ? message : `${listSome(places)}: ${message}`;
}

function placeOf({ record, row }: Problem): string {
  if (row === undefined) return record ?? '';
  return record === undefined ? `Row ${row}` : `${record} (row ${row})`;
}
