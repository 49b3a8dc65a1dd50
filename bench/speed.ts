// Measures the goals in bench/goals, and prints the table of docs/performance.md. Name goals to run only those.
import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from '../scripts/bundle.ts';
import type { Figure } from './figures.ts';
import { type Session, startSession, withDatabase } from './session.ts';
import { printTable } from './table.ts';

/** What each file in bench/goals exports. */
interface Goal {
  measure(session: Session): Promise<Figure[]>;
}

const GOALS = readdirSync(new URL('goals', import.meta.url)).map((file) => parse(file).name);

const { values, positionals } = parseArgs({ options: { embedded: { type: 'boolean' } }, allowPositionals: true });
const unknown = positionals.find((name) => !GOALS.includes(name));
if (unknown) throw new Error(`There is no goal "${unknown}". The goals are ${GOALS.join(', ')}.`);

await build();
const figures: Figure[] = [];
await withDatabase(values.embedded ? 'embedded' : 'postgres', async (database) => {
  for (const name of positionals.length > 0 ? positionals : GOALS) {
    const goal: Goal = await import(`./goals/${name}.ts`);
    const session = await startSession(database);
    figures.push(...(await goal.measure(session).finally(session.close)));
  }
});

printTable(
  values.embedded ? 'On the embedded database' : 'On Postgres',
  ['What', 'Measured', 'Goal', 'From'],
  figures.map(toRow),
);
if (!figures.every(holds)) process.exitCode = 1;

function holds({ measured, goal }: Figure): boolean {
  return measured <= goal;
}

function toRow(figure: Figure): string[] {
  const { what, measured, goal, unit = 'x', detail = '' } = figure;
  const shown = `${Number(measured.toFixed(2))}${unit}`;
  return [what, holds(figure) ? shown : `**${shown}, missed**`, `${goal}${unit}`, detail];
}
