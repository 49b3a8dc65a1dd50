import { newWorkflow, sql, type Workflow } from './api.ts';
import { fixture } from './fixtures.ts';

/** Six support tickets, of which 007 is the one silent error among the four that go out. Fresh, for a test to edit. */
export const tickets = () => ({
  config: fixture('shapes/config.json'),
  key: fixture('shapes/key.json'),
  run: fixture('shapes/run.json'),
});

export async function ticketWorkflow(options?: Parameters<typeof newWorkflow>[2]) {
  const { config, key } = tickets();
  return newWorkflow(config, key, options);
}

/** The listing-review example with these of its runs, each of the version that its name starts with. */
export async function listingWorkflow(...runs: string[]) {
  const workflow = await newWorkflow(fixture('listing-review/config.json'), fixture('listing-review/key.json'));
  for (const name of runs) await workflow.post(name, fixture(`listing-review/runs/${name}.json`), name.slice(0, 2));
  return workflow;
}

/** Of these records, every tenth goes out with a wrong tag. */
export function tagged(records: number) {
  const ids = Array.from({ length: records }, (_, i) => `r${String(i).padStart(5, '0')}`);
  return {
    config: { outputs: { tags: { type: 'set' } }, routing: { map: { OUT: 'auto', ASK: 'review' } } },
    key: ids.map((id) => ({ id, tags: ['right'] })),
    run: ids.map((id, i) => ({ id, route: 'OUT', tags: [i % 10 === 0 ? 'wrong' : 'right'] })),
  };
}

/** A copy of the records with one of them changed. */
export const edited = <T extends { id: string }>(records: T[], id: string, changes: object) =>
  records.map((record) => (record.id === id ? { ...record, ...changes } : record));

export const codesOf = (messages: { code: string }[]) => messages.map(({ code }) => code);
export const namesOf = (items: { name: string }[]) => items.map(({ name }) => name);
export const idsOf = (items: { id: string }[]) => items.map(({ id }) => id);
export const statusesOf = (answers: { status: number }[]) => answers.map(({ status }) => status).sort();

/** Gives a function that counts the workflow's rows in every table that has some, even once it is deleted. */
export async function rowCounter({ team }: Workflow) {
  const [workflow] = await sql('select id from workflows where team_id = $1', [team.id]);
  const columns = await sql(`
    select table_name, min(column_name) as owner from information_schema.columns
    where table_schema = 'public' and column_name in ('workflow_id', 'run_id') group by table_name`);
  const runs = new Set();
  return async () => {
    for (const { id } of await sql('select id from runs where workflow_id = $1', [workflow.id])) runs.add(id);
    const counts: Record<string, number> = {};
    for (const { table_name: table, owner } of columns) {
      const owners = owner === 'run_id' ? [...runs] : [workflow.id];
      const [{ count }] = await sql(`select count(*)::int from ${table} where ${owner} = any ($1)`, [owners]);
      if (count > 0) counts[table] = count;
    }
    return counts;
  };
}
