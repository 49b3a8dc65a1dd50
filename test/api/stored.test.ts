import { createHash, randomBytes } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { beforeAll, describe, expect, it } from 'vitest';
import { packagePath } from '../../src/cli/paths.ts';
import { openEmbedded } from '../../src/cli/server/embedded/supervisor.ts';
import { openPostgres } from '../../src/cli/server/postgres.ts';
import { type Server, startServer } from '../../src/cli/server/server.ts';
import { JUDGING_VERSION } from '../../src/engine/judgment.ts';
import { caller, expectRefusal, expectStatus, file, newWorkflow, sql } from '../support/api.ts';
import { onRealPostgres } from '../support/database.ts';
import { fixture } from '../support/fixtures.ts';
import { tickets } from '../support/workflows.ts';

const DUMPS = readdirSync(packagePath('fixtures/stored')).filter((name) => name.endsWith('.sql'));
const { config, key, run } = tickets();
const { headline } = fixture('shapes/expected.json');

// Each loads a dump into an empty database, then opens it as the server does, which migrates it.

async function restoreEmbedded(dump) {
  const folder = mkdtempSync(join(tmpdir(), 'unseen-'));
  const empty = await PGlite.create({ dataDir: folder });
  await empty.exec(dump).finally(() => empty.close());
  return { database: await openEmbedded(folder), remove: () => rmSync(folder, { recursive: true }) };
}

async function restorePostgres(dump) {
  const name = `stored_${randomBytes(6).toString('hex')}`;
  const url = Object.assign(new URL(process.env.DATABASE_URL), { pathname: name }).href;
  await sql(`create database ${name} template template0`);
  const empty = new pg.Client(url);
  await empty.connect();
  await empty.query(dump).finally(() => empty.end());
  return { database: await openPostgres(url), remove: () => sql(`drop database ${name}`) };
}

describe.each(DUMPS)('the data in %s', (name) => {
  const { token, share, answers } = fixture(`stored/${name.replace('.sql', '.json')}`);
  const stored = Object.fromEntries(answers['/runs'].data.map((run) => [run.name, run]));
  let server: Server;
  const send = (...request) => caller(token, `${server.url}/v1/workflows/support`)(...request);

  beforeAll(async () => {
    const dump = readFileSync(packagePath(`fixtures/stored/${name}`), 'utf8');
    const { database, remove } = await (onRealPostgres ? restorePostgres : restoreEmbedded)(dump);
    server = await startServer({ database });
    return () => server.close().then(remove);
  });

  it('is migrated, and still immutable', async () => {
    expectStatus(await caller(undefined, server.url)('GET', '/health'), 200);
    await expect(server.sql(`update contents set body = ''`)).rejects.toThrow('immutable');
  });

  it('has a history that agrees with its reports, whatever an older judging stored', async () => {
    await server.sql(`update runs set result = replace(result, '"count":', '"count":9') where judging <> $1`, [
      JUDGING_VERSION,
    ]);
    const { data } = expectStatus(await send('GET', '/runs?status=graded'), 200);
    expect(data).toHaveLength(2);
    for (const { name, headline, release, warnings } of data)
      expect(expectStatus(await send('GET', `/runs/${name}/report`), 200)).toMatchObject({
        headline,
        release,
        warnings,
      });
    expect(await server.sql('select distinct judging from runs where result is not null')).toEqual([
      { judging: JUDGING_VERSION },
    ]);
  });

  it.each(Object.keys(answers))('gives what it gave at "%s"', async (path) => {
    expect(expectStatus(await send('GET', path), 200)).toMatchObject(answers[path]);
  });

  it('keeps its baseline and its share link', async () => {
    const { before, paired } = expectStatus(await send('GET', '/comparison?after=tuesday'), 200);
    expect([before.run, paired.silent_errors.fixed_ids]).toEqual(['monday', ['007']]);
    expect(expectStatus(await caller(undefined, server.url)('GET', share), 200)).toContain('1 of 4');
  });

  it('has the fingerprints that the same files get today', async () => {
    const bodies = await server.sql('select fingerprint, body from contents');
    expect(bodies).toHaveLength(2);
    for (const { fingerprint, body } of bodies)
      expect(createHash('sha256').update(body).digest('hex')).toBe(fingerprint);
    expect(expectStatus(await send('PUT', '', config), 200).config_fingerprint).toBe(stored.monday.config);
    expect((await newWorkflow(config, key)).key.fingerprint).toBe(stored.monday.key);
    for (const { key: fingerprint } of [stored.monday, stored.tuesday]) {
      const sheet = file(expectStatus(await send('GET', `/keys/${fingerprint}/records?format=csv`), 200), 'text/csv');
      expect((await newWorkflow(config, sheet)).key.fingerprint).toBe(fingerprint);
    }
    // Here the stored ruling is carried into the same file.
    expect(expectStatus(await send('POST', '/keys?dry_run=true', key), 200).fingerprint).toBe(stored.tuesday.key);
    expect(expectStatus(await send('POST', '/runs?name=monday&version=v1', run), 200).fingerprint).toBe(
      stored.monday.fingerprint,
    );
  });

  it('lets its collecting run be finished, on the key that it began with, and takes new runs', async () => {
    expectRefusal(await send('POST', '/runs/wednesday/records', { ...run[0], topics: [] }), 409, '007');
    const finished = expectStatus(await send('POST', '/runs/wednesday/records', run.slice(3)), 200);
    expect(finished).toMatchObject({
      completed: true,
      headline,
      key: stored.monday.key,
      fingerprint: stored.monday.fingerprint,
    });
    expect(expectStatus(await send('POST', '/runs?name=thursday', run), 201).key).toBe(stored.tuesday.key);
  });
});
