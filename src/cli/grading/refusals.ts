import { listSome, plural } from '../../engine/words.ts';
import type { Problem } from '../../refusal.ts';
import { CommandError } from '../command-error.ts';

const MOST_LINES = 20;

/**
 * Lists a file's problems one to a line, with the records that share each. If there are too many, `detail` sums them
 * up.
 */
export function refusedFile(path: string, detail: string, listed: readonly Problem[] = [], count = 0): CommandError {
  const messages = [...new Set(listed.map((problem) => problem.message))];
  if (count === 0 || count > listed.length || messages.length > MOST_LINES)
    return new CommandError(`${path}: ${detail}`);
  const lines = messages.map((message) => describeGroup(listed.filter((problem) => problem.message === message)));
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
