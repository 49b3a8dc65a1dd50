#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { CommandError } from './command-error.ts';
import { EXIT, explain, print } from './output.ts';
import { packagePath } from './paths.ts';

interface Command {
  usage: string;
  /** Resolves to the exit code. */
  run(args: string[]): Promise<number>;
}

// Each command is loaded only when it is asked for, so that none waits for another's dependencies.
const COMMANDS = new Map<string, { summary: string; load(): Promise<Command> }>([
  ['grade', { summary: "Print a run's report, or post the run to a server", load: () => import('./grade.ts') }],
  [
    'compare',
    { summary: 'Say whether a version or run is better or worse than another', load: () => import('./compare.ts') },
  ],
  ['threshold', { summary: 'Find the confidence threshold that is safe', load: () => import('./threshold.ts') }],
  ['serve', { summary: 'Run Unseen on this machine', load: () => import('./serve.ts') }],
  ['migrate', { summary: 'Bring the database at DATABASE_URL up to date', load: () => import('./migrate.ts') }],
]);

const USAGE = `Usage: unseen COMMAND [options]

${[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(11)}${summary}`).join('\n')}

"unseen COMMAND --help" describes a command, and "unseen --version" prints the version.`;

async function main(args: string[]): Promise<number> {
  const [name = '', ...rest] = args;
  if (name === 'help') return main([...rest.filter((word) => word !== 'help'), '--help']);
  const command = await COMMANDS.get(name)?.load();
  if (command) return rest.includes('--help') || rest.includes('-h') ? show(command.usage) : command.run(rest);

  if (/^[^-]/.test(name)) throw new CommandError(`There is no command "${name}". "unseen --help" lists them.`);
  const { values } = parseArgs({
    args,
    options: { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } },
  });
  return show(values.version ? JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version : USAGE);
}

function show(text: string): number {
  print(`${text}\n`);
  return EXIT.passed;
}

// A reader such as `head` may leave early, which changes nothing about the result.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.exit(explain(error));
});

process.exitCode = await main(process.argv.slice(2)).catch(explain);
