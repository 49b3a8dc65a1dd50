import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import manifest from '../../package.json' with { type: 'json' };
import { packagePath } from '../../src/cli/paths.ts';
import { judgeRun } from '../../src/engine/judgment.ts';
import type { Key, Run } from '../../src/engine/records.ts';
import { resultOf } from '../../src/engine/report/result.ts';
import { compileSetup, type Setup } from '../../src/engine/setup.ts';
import { median } from '../../src/engine/statistics/median.ts';
import { readKey } from '../../src/intake/read-key.ts';
import { readRun } from '../../src/intake/read-run.ts';
import { contentOf } from '../../src/services/content.ts';
import { asJson, type Body, type Workload } from '../workloads.ts';
import { race, roundsFor } from './timing.ts';

export function gradingRatio(workload: Workload): Promise<number> {
  return inProcessRatio(workload, (setup, key, run) => resultOf(setup, judgeRun(setup, key, run)));
}

/** A server also writes the run's canonical form, and hashes that. */
export function storingRatio(workload: Workload): Promise<number> {
  return inProcessRatio(workload, contentOf);
}

/** In one warm process: reading a run's file and doing a job on it, over parsing and hashing it. */
async function inProcessRatio(
  { config, key, run, encode }: Workload,
  job: (setup: Setup, key: Key, run: Run) => unknown,
): Promise<number> {
  const upload = ({ bytes, type }: Body) => ({ bytes, contentType: type });
  const setup = compileSetup(config);
  const answers = (await readKey(setup, upload(encode(key)))).key;
  const file = encode(run(0));
  const { warmUp, timed } = roundsFor(key.length);
  const ms = await race(
    {
      floor: () => () => {
        const text = new TextDecoder().decode(file.bytes);
        const records = file.type === 'text/csv' ? Papa.parse(text, { header: true }) : JSON.parse(text);
        return [records, createHash('sha256').update(text).digest('hex')];
      },
      unseen: () => async () => job(setup, answers, (await readRun(setup, upload(file), answers)).run),
    },
    { warmUp: 4 * warmUp, timed: 3 * timed },
  );
  return ms.unseen / ms.floor;
}

/** The whole `unseen grade` process, over a Node script that only reads, parses and hashes the same files. */
export async function commandRatio({ config, key, run, encode }: Workload): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'unseen-bench-'));
  const save = (name: string, { bytes, type }: Body): string => {
    const path = join(folder, `${name}.${type === 'text/csv' ? 'csv' : 'json'}`);
    writeFileSync(path, bytes);
    return path;
  };
  const files = [save('config', asJson(config)), save('key', encode(key)), save('run', encode(run(0)))] as const;
  // Extra certificates slow every start of Node alike, which would flatter the ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const commands = [
    [packagePath('bench/speed/floor.cjs'), ...files],
    [packagePath(manifest.bin.unseen), 'grade', '--config', files[0], '--key', files[1], files[2]],
  ];
  try {
    const stopwatch = [packagePath('bench/speed/stopwatch.cjs'), JSON.stringify({ commands, rounds: 17 })];
    const times: number[][] = JSON.parse(`${execFileSync(process.execPath, stopwatch, { env })}`);
    const [floor, unseen] = times.map((ms) => median(ms.sort((a, b) => a - b)));
    return unseen! / floor!;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
