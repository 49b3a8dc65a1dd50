import { printable } from '../views/printable.ts';
import { CommandError } from './command-error.ts';

export const EXIT = { passed: 0, failed: 1, couldNotRun: 2 } as const;
const MOST_REASONS = 5;

export function print(text: string): void {
  process.stdout.write(text);
}

/** Everything but the result goes to the standard error, so that the result can be saved or piped. */
export function tell(message: string, details: readonly string[] = []): void {
  const lines = [`unseen: ${message}`, ...details.map((detail) => `  - ${detail}`)];
  process.stderr.write(`${lines.map(printable).join('\n')}\n`);
}

/**
 * Gives the exit code. The reasons are printed too, since a CI log may show nothing of a result that went to a file.
 */
export function conclude(lead: string, reasonsToStop: readonly { message: string }[]): number {
  if (reasonsToStop.length === 0) return EXIT.passed;
  tell(
    lead,
    reasonsToStop.slice(0, MOST_REASONS).map((reason) => reason.message),
  );
  return EXIT.failed;
}

/** Prints an error, and gives the exit code. Only one that the user cannot put right is printed with its stack. */
export function explain(error: NodeJS.ErrnoException): number {
  if (error instanceof CommandError) tell(error.message, error.details);
  else if (error.code === 'ERR_PARSE_ARGS_UNKNOWN_OPTION')
    tell(`${error.message.split('. ')[0]}. --help lists the options.`);
  else if (error.syscall || String(error.code).startsWith('ERR_PARSE_ARGS')) tell(error.message);
  else console.error(error);
  return EXIT.couldNotRun;
}

export function toJson(result: object): string {
  return `${JSON.stringify(result, null, 2)}\n`;
}
