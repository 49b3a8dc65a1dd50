import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { packagePath } from '../../src/cli/paths.ts';
import { type Figure, medianTime } from '../figures.ts';
import { postRun } from '../jobs.ts';
import type { Session } from '../session.ts';
import { SHAPES, type Workload } from '../workloads.ts';

const RECORDS = 1000;
const PORT = '5987';

/** MLflow is no dependency of the project, so this goal is measured only when MLFLOW_PYTHON names a Python that has it. */
export async function measure(session: Session): Promise<Figure[]> {
  const python = process.env.MLFLOW_PYTHON;
  if (!python) return [];
  const workload = SHAPES['one label'](RECORDS);
  const theirs = 1000 * (await secondsInMlflow(python, workload));
  const ours = await medianTime(postRun(await session.workflow(workload), workload));
  const detail = `${ours.toFixed(1)} ms over ${theirs.toFixed(0)} ms`;
  return [{ what: 'Posting 1,000 records, over MLflow', measured: (100 * ours) / theirs, goal: 1, unit: '%', detail }];
}

async function secondsInMlflow(python: string, { key, run }: Workload): Promise<number> {
  const records = run(0).map(({ id, kind }, i) => ({
    inputs: { id },
    outputs: kind,
    expectations: { label: key[i]!.kind },
  }));
  const cwd = mkdtempSync(join(tmpdir(), 'unseen-bench-'));
  // MLflow reports its use to its makers unless it is told not to.
  const env = { ...process.env, MLFLOW_DISABLE_TELEMETRY: 'true', MLFLOW_TRACKING_URI: `http://127.0.0.1:${PORT}` };
  const serve = [
    '-m',
    'mlflow',
    'server',
    '--port',
    PORT,
    '--workers',
    '2',
    '--backend-store-uri',
    'sqlite:///mlflow.db',
  ];
  const server = spawn(python, serve, { cwd, env, detached: true, stdio: ['ignore', 'ignore', 'pipe'] });
  try {
    for await (const line of createInterface(server.stderr)) if (line.includes('startup complete')) break;
    server.stderr.resume();
    const script = packagePath('bench/peers/mlflow-evaluate.py');
    const printed = execFileSync(python, [script], { cwd, env, input: JSON.stringify(records), stdio: 'pipe' });
    return Number(`${printed}`.trim().split('\n').at(-1));
  } finally {
    // The server starts workers of its own, so its whole group is stopped.
    process.kill(-server.pid!);
    await once(server, 'exit');
    rmSync(cwd, { recursive: true });
  }
}
