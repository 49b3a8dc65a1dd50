// Sends generated and damaged requests to a server of its own, and holds each answer to openapi.json.
import { randomBytes } from 'node:crypto';
import { build } from '../../scripts/bundle.ts';
import { startServer } from '../../src/cli/server/server.ts';
import { openTestDatabase } from '../support/database.ts';
import { OPERATIONS } from './contract.ts';
import { fuzz } from './fuzz.ts';
import { wholeNumbers } from './options.ts';
import { PAGES } from './pages.ts';

const { seed, requests } = wholeNumbers({ seed: 1, requests: 10_000 });
await build();
const database = await openTestDatabase();
const operatorToken = randomBytes(32).toString('hex');
const log = (line: string) => /"status":5\d\d/.test(line) && console.error(line);
const server = await startServer({ database, operatorToken, log });
const { answers, failures } = await fuzz({ url: server.url, operatorToken }, seed, requests).finally(server.close);

for (const failure of failures) console.log(`${failure}\n`);
console.log('| Status | Answers |\n| --- | --- |');
for (const status of new Set(answers.map(({ status }) => status).sort()))
  console.log(`| ${status} | ${answers.filter((answer) => answer.status === status).length} |`);
const succeeded = new Set(answers.filter(({ status }) => status < 300).map(({ operationId }) => operationId));
const unreached = [...OPERATIONS, ...PAGES].map(({ operationId }) => operationId).filter((id) => !succeeded.has(id));
console.log(`\nNever succeeded: ${unreached.join(', ') || 'none'}.`);
console.log(
  `Seed ${seed}: ${answers.length} requests, ${failures.length} failures, in ${Math.round(process.uptime())} s.`,
);
process.exitCode = Number(failures.length > 0);
