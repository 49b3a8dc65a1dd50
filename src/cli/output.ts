import { fstatSync, writeSync } from 'node:fs';
import { printable } from '../views/printable.ts';

export const EXIT = { passed: 0, failed: 1, couldNotRun: 2 } as const;
const MOST_REASONS = 5;
const DESCRIPTORS = { stdout: 1, stderr: 2 } as const;

export function print(text: string): void {
  write('stdout', text);
}

/** Everything but the result goes to the standard error, so that the result can be saved or piped. */
export function tell(message: string, details: readonly string[] = []): void {
  const lines = [`unseen: ${message}`, ...details.map((detail) => `  - ${detail}`)];
  write('stderr', `${lines.map(printable).join('\n')}\n`);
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

/** Node's streams are slow to load, so only a Windows console gets one: it needs the text converted. */
function write(name: keyof typeof DESCRIPTORS, text: string): void {
  const descriptor = DESCRIPTORS[name];
  if (process.platform === 'win32' && fstatSync(descriptor).isCharacterDevice()) process[name].write(text);
  else for (let rest = Buffer.from(text); rest.length > 0; ) rest = rest.subarray(writeSome(descriptor, rest));
}

function writeSome(descriptor: number, bytes: Buffer): number {
  try {
    return writeSync(descriptor, bytes);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // A reader such as `head` may leave early, which changes nothing about the result.
    if (code === 'EPIPE' || code === 'EOF' || code === 'ECONNRESET') return bytes.length;
    if (code !== 'EAGAIN') throw error;
    // The pipe is full, so its reader is given a millisecond.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    return 0;
  }
}
