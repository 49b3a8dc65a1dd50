import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startCluster } from '../../scripts/cluster.ts';
import { deploy } from '../../scripts/deploy/deploy.ts';
import { readNeonString } from '../../scripts/deploy/neon-string.ts';
import { packagePath } from '../../src/cli/paths.ts';
import { openPostgres } from '../../src/cli/server/postgres.ts';
import { startServer } from '../../src/cli/server/server.ts';
import { caller, expectStatus } from '../support/api.ts';
import { temporaryFolder } from '../support/command.ts';
import { onRealPostgres } from '../support/database.ts';

describe("Neon's connection string", () => {
  const at = (host: string) => `postgresql://me:p%40ss@${host}.neon.tech/db?sslmode=require&channel_binding=require`;

  test.each([
    [at('ep-a-1.us-east-2.aws'), 'us-east-2.aws', 'aws:us-east-2'],
    [at('ep-a-1-pooler.c-2.eu-central-1.aws'), 'c-2.eu-central-1.aws', 'aws:eu-central-1'],
    [`psql '${at('ep-a-1-pooler.eastus2.azure')}'`, 'eastus2.azure', 'azure:eastus2'],
  ])('%s gives both strings and the region', (text, place, region) => {
    expect(readNeonString(text)).toEqual({
      pooled: at(`ep-a-1-pooler.${place}`),
      direct: at(`ep-a-1.${place}`),
      region,
    });
  });

  test.each(['postgres://me:secret@localhost/db', 'secret'])('%s is refused, and not repeated', (text) => {
    expect(() => readNeonString(text)).toThrow(/^(?!.*secret).*must be a Neon/);
  });
});

/** A local server stands in for Cloudflare, which keeps the secrets that a later deployment does not set. */
async function rehearsal() {
  const cluster = await startCluster();
  onTestFinished(() => cluster.remove());
  const root = temporaryFolder();
  cpSync(packagePath('wrangler.toml'), join(root, 'wrangler.toml'));
  const cloud = { secrets: {} as Record<string, string>, secretsFile: '', url: '', fails: false };

  async function wrangler([, , secretsFile], { WRANGLER_OUTPUT_FILE_PATH }) {
    cloud.secretsFile = secretsFile;
    if (cloud.fails) throw new Error('Not logged in');
    Object.assign(cloud.secrets, JSON.parse(readFileSync(secretsFile, 'utf8')));
    const database = await openPostgres(cloud.secrets.DATABASE_URL);
    const server = await startServer({ database, operatorToken: cloud.secrets.OPERATOR_TOKEN });
    onTestFinished(server.close);
    cloud.url = server.url;
    const entries = [{ type: 'wrangler-session' }, { type: 'deploy', targets: ['schedule: * * * * *', server.url] }];
    writeFileSync(WRANGLER_OUTPUT_FILE_PATH, entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
  }

  const database = { direct: cluster.url, pooled: `${cluster.url}?application_name=pooled`, region: 'aws:eu-west-2' };
  async function run(folder = root) {
    const said: string[] = [];
    await deploy({ database, team: 'Support', root: folder, wrangler, say: (line) => said.push(line) });
    return said.join('\n');
  }
  return { cloud, database, root, run };
}

test.runIf(onRealPostgres)('deploying finishes what failed, makes one team, and is harmless to repeat', async () => {
  const { cloud, database, root, run } = await rehearsal();
  cloud.fails = true;
  await expect(run()).rejects.toThrow('Not logged in');
  expect(existsSync(cloud.secretsFile)).toBe(false);

  cloud.fails = false;
  const admin = /admin token of "Support" is (\S+)/.exec(await run())![1];
  const operator = readFileSync(join(root, '.data/deployed/operator-token'), 'utf8').trim();
  expect(cloud.secrets).toEqual({ DATABASE_URL: database.pooled, OPERATOR_TOKEN: operator });
  expect(readFileSync(join(root, 'wrangler.toml'), 'utf8')).toContain('[placement]\nregion = "aws:eu-west-2"');

  const otherMachine = temporaryFolder();
  cpSync(join(root, 'wrangler.toml'), join(otherMachine, 'wrangler.toml'));
  expect(await run(otherMachine)).not.toContain('token');
  expect(expectStatus(await caller(operator, cloud.url)('GET', '/v1/teams'), 200).data).toHaveLength(1);
  expectStatus(await caller(admin, cloud.url)('GET', '/v1/workflows'), 200);
});
