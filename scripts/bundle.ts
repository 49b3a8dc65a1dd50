import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname } from 'node:path';
import * as esbuild from 'esbuild';
import { packagePath } from '../src/cli/paths.ts';
import { replaceFile } from '../src/cli/replace-file.ts';

/** There is one file, unless the bundle is split into chunks. */
type Bundle = [esbuild.OutputFile, ...esbuild.OutputFile[]];

const SWAGGER_FILES = ['swagger-ui.css', 'swagger-ui-bundle.js', 'swagger-ui-bundle.js.LICENSE.txt'];
/** These find their own binaries and data files, so they cannot be bundled. */
const SERVER_PACKAGES = ['@electric-sql/pglite', 'miniflare', 'pg'];

/** Split into chunks, so that `unseen grade` does not wait for Node to read the server. */
const COMMAND: esbuild.BuildOptions = {
  platform: 'node',
  target: 'node20',
  external: SERVER_PACKAGES,
  splitting: true,
  // The CommonJS build of jsonc-parser requires its own files in a way that cannot be bundled.
  mainFields: ['module', 'main'],
  // Bundled CommonJS packages require Node's own modules, and a module has no `require` of its own.
  banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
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
  return (await bundle(entry, WORKER))[0].text;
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

async function buildCommand(): Promise<void> {
  // The entry is published last, so that it never names a chunk that is not there yet.
  const files = await bundle('src/cli/main.ts', COMMAND);
  const entry = files.find(({ path }) => basename(path) === 'main.js')!;
  for (const chunk of files) if (chunk !== entry) publish(`cli/${basename(chunk.path)}`, chunk.text);
  publish('cli/main.js', entry.text, 0o755);
  // A package.json is published too, in place of any that an earlier build left to say CommonJS.
  publish('cli/package.json', '{ "type": "module" }\n');
  const [thread] = await bundle('src/cli/server/embedded/thread.ts', { ...COMMAND, splitting: false });
  publish('cli/thread.js', thread.text);
}

async function buildClient(): Promise<void> {
  publish('client/index.js', (await bundle('src/client/index.ts', { target: 'es2022', packages: 'external' }))[0].text);
}

async function bundle(entry: string, options: esbuild.BuildOptions): Promise<Bundle> {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: packagePath(''),
    entryPoints: [entry],
    outdir: 'dist',
    bundle: true,
    format: 'esm',
    ...options,
    write: false,
  });
  return outputFiles as Bundle;
}
