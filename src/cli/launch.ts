#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { packagePath } from './paths.ts';
import { replaceFile } from './replace-file.ts';

/** Set by the build. The name holds a hash of the code, since V8 checks a cache against the code's length alone. */
declare const GRADING_BUNDLE: string;

const [command, ...args] = process.argv.slice(2);
if (command === 'grade' || command === 'compare') runCached(packagePath(GRADING_BUNDLE));
else require(packagePath('dist/cli/whole.js'));

/** Compiling takes as long as grading a small run, so V8's work is kept. Node can do this itself from version 22. */
function runCached(bundle: string): void {
  const cache = `${bundle}.${command}-${process.arch}-${process.version}.cache`;
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(readFileSync(bundle, 'utf8'), { filename: bundle, cachedData });
  // Only the functions that ran are kept, so neither `--help` nor a refusal makes the cache.
  if (script.cachedDataRejected !== false && args.length > 1)
    process.once('exit', (code) => code < 2 && keep(script, cache));
  script.runInThisContext()(require, import.meta.dirname);
}

function keep(script: Script, cache: string): void {
  try {
    replaceFile(cache, script.createCachedData());
  } catch {
    // A package that may not be written to only starts a little later.
  }
}
