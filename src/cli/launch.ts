#!/usr/bin/env node
import { existsSync, readFileSync, statSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { packagePath } from './paths.ts';
import { replaceFile } from './replace-file.ts';

/** Set by the build. The name holds a hash of the code, since V8 checks a cache against the code's length alone. */
declare const GRADING_BUNDLE: string;

const SMALL_BYTES = 16 * 1024 * 1024;
/** A table says in one byte what takes JSON about this many. */
const TABLE_DENSITY = 4;

const [command, ...args] = process.argv.slice(2);
if (command === 'grade' || command === 'compare') runCached(packagePath(GRADING_BUNDLE));
else require(packagePath('dist/cli/whole.js'));

/** Compiling takes as long as grading a small run, so V8's work is kept. Node can do this itself from version 22. */
function runCached(bundle: string): void {
  // Code is cached under the flags in force, so they are set first.
  const flag = optimizerFlag();
  setFlagsFromString(`--${flag}`);
  const cache = `${bundle}.${command}-${flag}-${process.arch}-${process.version}.cache`;
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(readFileSync(bundle, 'utf8'), { filename: bundle, cachedData });
  // Only the functions that ran are kept, so neither `--help` nor a refusal makes the cache.
  if (script.cachedDataRejected !== false && args.length > 1)
    process.once('exit', (code) => code < 2 && keep(script, cache));
  // Once the work is done, leaving is quicker than letting Node take its heap apart.
  process.once('beforeExit', () => process.exit());
  script.runInThisContext()(require, import.meta.dirname);
}

/** V8 optimizes for a long life. Small files are graded before that pays at all, and large ones before inlining does. */
function optimizerFlag(): string {
  const weightOf = (path: string): number => statSync(path).size * (/\.jsonl?$/i.test(path) ? 1 : TABLE_DENSITY);
  const bytes = args.filter(existsSync).reduce((sum, path) => sum + weightOf(path), 0);
  return bytes < SMALL_BYTES ? 'no-turbofan' : 'no-turbo-inlining';
}

function keep(script: Script, cache: string): void {
  try {
    replaceFile(cache, script.createCachedData());
  } catch {
    // A package that may not be written to only starts a little later.
  }
}
