/** A failure that the user can put right. Its message is one line, and is printed with no stack. */
export class CommandError extends Error {}
