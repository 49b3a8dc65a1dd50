import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import * as esbuild from 'esbuild';
import manifest from '../package.json' with { type: 'json' };
import { packagePath } from '../src/cli/paths.ts';

const SWAGGER_FILES = ['swagger-ui.css', 'swagger-ui-bundle.js', 'swagger-ui-bundle.js.LICENSE.txt'];
const COMMON = { absWorkingDir: packagePath(''), bundle: true, format: 'esm', write: false } as const;

/** Fills dist/ with the Worker, the command and the static files. */
export async function build(): Promise<void> {
  const [worker, command] = await Promise.all([bundleWorker('src/index.ts'), bundleCommand()]);
  publish(packagePath('dist/worker/index.js'), Buffer.from(worker));
  for (const { path, contents } of command) publish(path, contents, 0o755);
  const { resolve } = createRequire(import.meta.url);
  for (const name of SWAGGER_FILES) {
    publish(packagePath(`dist/public/assets/${name}`), readFileSync(resolve(`swagger-ui-dist/${name}`)));
  }
}

/** A Worker as one module's text. `entry` is a path from the package's root. */
export async function bundleWorker(entry: string): Promise<string> {
  const { outputFiles } = await esbuild.build({
    ...COMMON,
    entryPoints: [entry],
    target: 'es2024',
    conditions: ['workerd', 'worker'],
    external: ['node:*'],
  });
  return outputFiles[0]!.text;
}

/** Split, so that each command loads only its own code. The entry comes last, after the chunks that it names. */
async function bundleCommand(): Promise<esbuild.OutputFile[]> {
  const { outputFiles } = await esbuild.build({
    ...COMMON,
    entryPoints: ['src/cli/main.ts'],
    outdir: 'dist/cli',
    splitting: true,
    platform: 'node',
    target: 'node20',
    external: Object.keys(manifest.dependencies),
  });
  return outputFiles.sort((a, b) => Number(a.path.endsWith('main.js')) - Number(b.path.endsWith('main.js')));
}

/** Other builds and servers may be at work in dist/, so a file is replaced in one step, and only if it differs. */
function publish(path: string, contents: Uint8Array, mode = 0o644): void {
  if (existsSync(path) && readFileSync(path).equals(contents)) return;
  const draft = `${path}.${randomUUID()}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, contents, { mode });
  renameSync(draft, path);
}
