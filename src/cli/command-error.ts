/** A failure that the user can put right. It is printed with no stack: its message, then a line for each detail. */
export class CommandError extends Error {
  readonly details: readonly string[];

  constructor(message: string, details: readonly string[] = []) {
    super(message);
    this.details = details;
  }
}
