// Breaks the Worker and its database under load, then checks that nothing was lost. See docs/reliability.md.
import { startCluster } from '../../scripts/cluster.ts';
import { newDice } from '../fuzz/dice.ts';
import { wholeNumbers } from '../fuzz/options.ts';
import { auditKeys } from './audit-keys.ts';
import { auditRuns } from './audit-runs.ts';
import { auditTables } from './audit-tables.ts';
import { auditEvents } from './events.ts';
import { FAULTS } from './faults.ts';
import { CHECKS, Ledger } from './ledger.ts';
import { auditLive } from './live.ts';
import { startLoad } from './load.ts';
import { type Rig, startRig } from './rig.ts';
import { isInDoubt } from './sender.ts';

const { seed, faults } = wholeNumbers({ seed: 1, faults: 200 });
const dice = newDice(seed);
const deck = FAULTS.flatMap((fault) => Array.from({ length: fault.share }, () => fault));
const plan = dice.shuffle(Array.from({ length: faults }, (_, turn) => deck[turn % deck.length]));
const ledger = new Ledger();

const cluster = await startCluster();
// Postgres runs apart from this process, and would outlive it.
process.once('SIGINT', () => cluster.remove().finally(() => process.exit(130)));
try {
  const rig = await startRig(cluster);
  await injectAndAudit(rig).finally(rig.close);
} catch (error) {
  console.error(error);
  process.exitCode = 1;
} finally {
  await cluster.remove();
}
printOutcome();
process.exit(process.exitCode ?? Number(ledger.checks.some(({ breach }) => breach)));

async function injectAndAudit(rig: Rig) {
  const load = await startLoad(rig, ledger, seed);
  try {
    for (const fault of plan) await fault.inject({ rig, load, dice });
  } finally {
    await load.stop();
  }
  await auditRuns(ledger, load.send, rig.sql);
  await auditKeys(ledger, rig.sql);
  await auditLive(ledger, rig.sql);
  await auditTables(ledger, rig.sql);
  await auditEvents(ledger, rig);
  console.log('| Fault | Injected |\n| --- | --- |');
  for (const fault of FAULTS) console.log(`| ${fault.name} | ${plan.filter((other) => other === fault).length} |`);
}

function printOutcome() {
  const { statuses, checks } = ledger;
  console.log('\n| Check | Made | Breaches |\n| --- | --- | --- |');
  for (const [check, words] of Object.entries(CHECKS)) {
    const made = checks.filter(({ name }) => name === check);
    console.log(`| ${words} | ${made.length} | ${made.filter(({ breach }) => breach).length} |`);
  }
  const requests = `${statuses.length} requests, ${statuses.filter(isInDoubt).length} of them cut off or told to retry`;
  console.log(`\nSeed ${seed}: ${requests}, in ${Math.round(process.uptime())} s.`);
  for (const { name, breach } of checks.filter(({ breach }) => breach).slice(0, 20)) console.log(`${name}: ${breach}`);
}
