#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { CommandError } from './command-error.ts';
import { packagePath } from './paths.ts';

interface Command {
  usage: string;
  /** Resolves to the exit code. */
  run(args: string[]): Promise<number>;
}

const COULD_NOT_RUN = 2;

// Each command is loaded only when it is asked for, so that none waits for another's dependencies.
const COMMANDS = new Map<string, { summary: string; load(): Promise<Command> }>([
  ['serve', { summary: 'Run Unseen on this machine', load: () => import('./serve.ts') }],
  ['migrate', { summary: 'Bring the database at DATABASE_URL up to date', load: () => import('./migrate.ts') }],
]);

const USAGE = `Usage: unseen COMMAND [options]

${[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(10)}${summary}`).join('\n')}

"unseen COMMAND --help" describes a command, and "unseen --version" prints the version.`;

async function main(args: string[]): Promise<number> {
  const [name = '', ...rest] = args;
  const command = await COMMANDS.get(name)?.load();
  if (command) return rest.includes('--help') || rest.includes('-h') ? print(command.usage) : command.run(rest);

  if (/^[^-]/.test(name)) throw new CommandError(`There is no command "${name}". "unseen --help" lists them.`);
  const { values } = parseArgs({
    args,
    options: { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } },
  });
  return print(values.version ? JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version : USAGE);
}

function print(text: string): number {
  console.log(text);
  return 0;
}

/** Bad options and the system's refusals, such as a folder that cannot be written, explain themselves too. */
function explain(error: NodeJS.ErrnoException): number {
  const isUsers = error instanceof CommandError || error.syscall || String(error.code).startsWith('ERR_PARSE_ARGS');
  console.error(isUsers ? `unseen: ${error.message}` : error);
  return COULD_NOT_RUN;
}

process.exitCode = await main(process.argv.slice(2)).catch(explain);
