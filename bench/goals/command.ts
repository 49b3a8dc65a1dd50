import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../src/cli/paths.ts';
import { type Figure, ratioOfMedians } from '../figures.ts';
import { asJson, type Body, SHAPES, type Workload } from '../workloads.ts';

export async function measure(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'unseen-bench-'));
  try {
    return Object.entries(SHAPES).map(([shape, make]) => {
      const [unseen, bare] = timeBothCommands(make(5000), folder);
      return ratioOfMedians(`\`unseen grade\` on 5,000 records (${shape}), over the bare script`, 3.5, unseen, bare);
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function timeBothCommands(workload: Workload, folder: string): [unseen: number[], bare: number[]] {
  const save = (name: string, { bytes, type }: Body): string => {
    const path = join(folder, `${name}.${type === 'text/csv' ? 'csv' : 'json'}`);
    writeFileSync(path, bytes);
    return path;
  };
  const config = save('config', asJson(workload.config));
  const key = save('key', workload.encode(workload.key));
  const run = save('run', workload.encode(workload.run(0)));
  const commands = [
    [packagePath('dist/cli/main.js'), 'grade', '--config', config, '--key', key, run],
    [packagePath('bench/floors/script.cjs'), config, key, run],
  ];
  // Extra certificates slow every start of Node alike, which would make the ratio look better than it is.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const stopwatch = [packagePath('bench/floors/stopwatch.cjs'), JSON.stringify({ commands, rounds: 11 })];
  return JSON.parse(`${execFileSync(process.execPath, stopwatch, { env })}`);
}
