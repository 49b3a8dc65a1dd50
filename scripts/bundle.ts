import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname } from 'node:path';
import * as esbuild from 'esbuild';
import { packagePath } from '../src/cli/paths.ts';
import { replaceFile } from '../src/cli/replace-file.ts';

const SWAGGER_FILES = ['swagger-ui.css', 'swagger-ui-bundle.js', 'swagger-ui-bundle.js.LICENSE.txt'];
/** These find their own binaries and data files, so they cannot be bundled. */
const SERVER_PACKAGES = ['@electric-sql/pglite', 'miniflare', 'pg'];

/** CommonJS, because Node starts it sooner than a module, and can run it from a cache. */
const COMMAND: esbuild.BuildOptions = {
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  external: SERVER_PACKAGES,
  supported: { 'dynamic-import': false },
  define: { 'import.meta.dirname': '__dirname' },
};

/** An isolate keeps its source in memory, so it is made small. Names stay, for the stacks that are logged. */
const WORKER: esbuild.BuildOptions = {
  target: 'es2024',
  conditions: ['workerd', 'worker'],
  // The build fails on any other of Node's modules, since a Worker has no files or sockets.
  external: ['node:crypto', 'node:buffer'],
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
};

/** Fills dist/ with the Worker, the command, the client and the static files. */
export async function build(): Promise<void> {
  await Promise.all([buildWorker(), buildCommand(), buildClient()]);
}

/** A Worker as one module's text. `entry` is a path from the package's root. */
export async function bundleWorker(entry: string): Promise<string> {
  return (await bundle(entry, WORKER)).text;
}

/** Other builds and servers may be at work in dist/, so a file is replaced in one step, and only if it differs. */
export function publish(name: string, contents: string | Buffer, mode?: number): void {
  const [path, bytes] = [packagePath(`dist/${name}`), Buffer.from(contents)];
  if (existsSync(path) && readFileSync(path).equals(bytes)) return;
  mkdirSync(dirname(path), { recursive: true });
  replaceFile(path, bytes, mode);
}

async function buildWorker(): Promise<void> {
  publish('worker/index.js', await bundleWorker('src/index.ts'));
  const { resolve } = createRequire(import.meta.url);
  for (const name of SWAGGER_FILES) publish(`public/assets/${name}`, readFileSync(resolve(`swagger-ui-dist/${name}`)));
}

/** The launcher runs `grade` and `compare` from a bundle that holds no server, and anything else from the whole. */
async function buildCommand(): Promise<void> {
  const [whole, grading] = await Promise.all([
    bundle('src/cli/main.ts', COMMAND),
    bundle('src/cli/main.ts', {
      ...COMMAND,
      external: [...SERVER_PACKAGES, './serve.ts', './migrate.ts'],
      entryNames: 'grading-[hash]',
      minify: true,
      lineLimit: 200,
      banner: { js: "(function (require, __dirname) {'use strict';" },
      footer: { js: '})' },
    }),
  ]);
  const name = `cli/${basename(grading.path)}`;
  const define = { ...COMMAND.define, GRADING_BUNDLE: JSON.stringify(`dist/${name}`) };
  const launcher = await bundle('src/cli/launch.ts', { ...COMMAND, define });
  publish(name, grading.text);
  publish('cli/whole.js', whole.text);
  publish('cli/package.json', '{ "type": "commonjs" }\n');
  publish('cli/main.js', launcher.text, 0o755);
}

async function buildClient(): Promise<void> {
  publish('client/index.js', (await bundle('src/client/index.ts', { target: 'es2022', packages: 'external' })).text);
}

async function bundle(entry: string, options: esbuild.BuildOptions): Promise<esbuild.OutputFile> {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: packagePath(''),
    entryPoints: [entry],
    outdir: 'dist',
    bundle: true,
    format: 'esm',
    ...options,
    write: false,
  });
  return outputFiles[0]!;
}
