import { printable } from '../views/printable.ts';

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

/** The exit code. The reasons are told as well, since a CI log may show nothing of a result that went to a file. */
export function conclude(lead: string, reasonsToStop: readonly { message: string }[]): number {
  if (reasonsToStop.length === 0) return EXIT.passed;
  tell(
    lead,
    reasonsToStop.slice(0, MOST_REASONS).map((reason) => reason.message),
  );
  return EXIT.failed;
}

export function toJson(result: object): string {
  return `${JSON.stringify(result, null, 2)}\n`;
}
