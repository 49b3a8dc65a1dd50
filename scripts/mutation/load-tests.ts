import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { build, type Plugin } from 'esbuild';
import { expect } from 'vitest';

export type Test = { id: string; name: string; run: () => unknown };
type Body = (...row: unknown[]) => unknown;

const FOLDERS = ['test/engine', 'test/intake'];
/**
 * These tests have generated or very large inputs. They touch nearly every mutant, and each survivor would wait for
 * them all.
 */
const SLOW = /\b(damaged|large|properties|round-trip|simulations)\.test\.ts$/;

/** Tests find their fixtures from their own place, which a bundle would lose. */
const ownUrls: Plugin = {
  name: 'own-urls',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path))),
      loader: 'ts',
    })),
};

/** Compiles the tests once. Each call of the result evaluates them, and the code under test, afresh. */
export async function compileTests(): Promise<() => Test[]> {
  const evaluate = compileFunction(await bundleTests(), ['require']);
  const require = createRequire(import.meta.url);
  return () => {
    const tests: Test[] = [];
    const vitest = {
      expect,
      describe: withEach((_, body) => body()),
      it: withEach((name, run) => tests.push({ id: `${tests.length}`, name, run })),
    };
    evaluate((name: string) => (name === 'vitest' ? vitest : require(name)));
    return tests;
  };
}

async function bundleTests(): Promise<string> {
  const imports = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.test.ts') && !SLOW.test(file))
      .sort()
      .map((file) => `import ${JSON.stringify(`./${folder}/${file}`)};`),
  );
  const { outputFiles } = await build({
    stdin: { contents: imports.join('\n'), resolveDir: process.cwd() },
    bundle: true,
    write: false,
    platform: 'node',
    packages: 'external',
    supported: { 'dynamic-import': false },
    banner: { js: "'use strict';" },
    plugins: [ownUrls],
  });
  return outputFiles[0]!.text;
}

function withEach(declare: (name: string, body: Body) => unknown) {
  const each = (rows: unknown[]) => (name: string, body: Body) => {
    const lists = rows.every(Array.isArray) ? rows : rows.map((row) => [row]);
    for (const [index, list] of lists.entries()) declare(`${name} (${index + 1})`, () => body(...list));
  };
  return Object.assign(declare, { each });
}
