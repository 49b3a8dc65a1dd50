/**
 * The user can put this failure right, so it is printed with no stack: first its message, then a line for each detail.
 */
export class CommandError extends Error {
  readonly details: readonly string[];

  constructor(message: string, details: readonly string[] = []) {
    super(message);
    this.details = details;
  }
}
