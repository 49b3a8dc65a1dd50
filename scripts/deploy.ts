// Deploys Unseen to Cloudflare with a Neon database. See docs/deploying.md.
import { parseArgs } from 'node:util';
import { CommandError } from '../src/cli/command-error.ts';
import { EXIT, explain } from '../src/cli/output.ts';
import { packagePath } from '../src/cli/paths.ts';
import { deploy } from './deploy/deploy.ts';
import { readNeonString } from './deploy/neon-string.ts';
import { runWrangler, uploadWorker } from './deploy/wrangler.ts';

async function main(): Promise<number> {
  const { values } = parseArgs({
    options: { team: { type: 'string', default: 'My team' }, url: { type: 'string' }, 'dry-run': { type: 'boolean' } },
  });
  const { DATABASE_URL, OPERATOR_TOKEN } = process.env;
  if (values['dry-run']) {
    await uploadWorker((args, env) => runWrangler([...args, '--dry-run'], env), { DATABASE_URL: 'unused' });
    return EXIT.passed;
  }
  if (!DATABASE_URL) throw new CommandError("Set DATABASE_URL to the connection string from Neon's console.");
  await deploy({
    database: readNeonString(DATABASE_URL),
    team: values.team,
    url: values.url,
    operatorToken: OPERATOR_TOKEN || undefined,
    root: packagePath(''),
    wrangler: runWrangler,
    say: console.log,
  });
  return EXIT.passed;
}

process.exitCode = await main().catch(explain);
