import type { Sql } from '../../src/cli/server/bridge.ts';
import { fingerprint, parseKeyRecords } from '../../src/engine/canonical.ts';
import type { Ledger } from './ledger.ts';
import { IDS, type Ruling } from './workflow.ts';

interface Version {
  sequence: number;
  fingerprint: string;
  parent: string | null;
  reason: string | null;
  /** Each expected value, after its record's id. */
  answers: string[];
}

type Recorded = Ruling & { key: string };

const HEADER = JSON.stringify({ outputs: ['tags'], groups: [] });

const answerOf = ({ id, value }: Pick<Ruling, 'id' | 'value'>) => `${id} ${value}`;

export async function auditKeys(ledger: Ledger, sql: Sql) {
  const rows = await sql(`
    select *, (select string_agg(body, chr(10) order by id) from key_records where int4range(since, until) @> sequence) as lines
    from key_versions order by sequence`);
  for (const { sequence, lines, fingerprint: stored } of rows)
    ledger.check('fingerprints', fingerprint(`${HEADER}\n${lines}`) === stored, `version ${sequence} does not match`);
  const versions = rows.map((row) => ({ ...row, answers: answersIn(row.lines as string) }) as Version);
  const recorded = (await sql(`select *, value::json #>> '{}' as value from rulings`)) as Recorded[];
  checkChain(ledger, versions, recorded);
  checkFreezes(ledger, versions);
  checkBatches(ledger, versions, recorded);
  for (const value of ledger.refusedValues) {
    const isThere = recorded.some((ruling) => ruling.value === value) || holds(versions, { id: 'r1', value });
    ledger.check('refused', !isThere, `the value "${value}" is there`);
  }
}

function checkChain(ledger: Ledger, versions: Version[], recorded: Recorded[]) {
  for (const [place, { sequence, fingerprint, parent, reason, answers }] of versions.entries()) {
    const before = versions[place - 1];
    const follows = sequence === place + 1 && parent === (before?.fingerprint ?? null) && parent !== fingerprint;
    ledger.check('chain', follows, `version ${sequence} does not follow the one before`);
    if (!reason?.startsWith('Rulings')) continue;
    const added = recorded.filter(({ key, ruling }) => key === fingerprint && ruling === 'add').map(answerOf);
    const differing = [...before.answers, ...added].filter((answer) => !answers.includes(answer));
    ledger.check('chain', added.length > 0 && differing.length === 0, `version ${sequence} lost ${differing}`);
  }
}

/** A sender's retry sets the key again if another change came in between. The chain shows that one did. */
function checkFreezes(ledger: Ledger, versions: Version[]) {
  for (const { value, key, tried } of ledger.freezes) {
    const made = versions.filter(({ reason, fingerprint }) => reason === value && fingerprint === key);
    const isWhole = IDS.every((id) => holds(made, { id, value }));
    ledger.check('acknowledged', isWhole && made.length <= tried, `"${value}" has ${made.length} versions`);
  }
}

/** Likewise a retry adds its values again if a freeze has taken them out, and then makes a version of its own. */
function checkBatches(ledger: Ledger, versions: Version[], recorded: Recorded[]) {
  for (const { rulings, key, tried } of ledger.batches) {
    const left = versions.filter(({ fingerprint }) => fingerprint === key);
    const isOnce = (sent: Ruling) => {
      const copies = recorded.filter((ruling) => answerOf(ruling) === answerOf(sent)).length;
      if (sent.ruling !== 'add') return copies === 1;
      const additions = versions.filter((version, i) => holds([version], sent) && !holds([versions[i - 1]], sent));
      return holds(left, sent) && copies === additions.length && copies <= tried;
    };
    ledger.check('acknowledged', rulings.every(isOnce), `the batch "${rulings[0].value}" is not there once`);
  }
}

function holds(versions: Version[], subject: Pick<Ruling, 'id' | 'value'>) {
  return versions.some(({ answers }) => answers.includes(answerOf(subject)));
}

function answersIn(lines: string) {
  return parseKeyRecords(lines.split('\n')).flatMap(({ id, slots }) =>
    slots.flat(2).map((value) => answerOf({ id, value })),
  );
}
