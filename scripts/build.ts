// With --package, starts afresh and adds the client's types, which take too long for every `npm start`.
import { readFileSync, rmSync } from 'node:fs';
import { packagePath } from '../src/cli/paths.ts';
import { build, publish } from './bundle.ts';

const isPackage = process.argv.includes('--package');

// Otherwise an earlier build's bundle stays, since a command that is starting may be about to load it.
if (isPackage) rmSync(packagePath('dist'), { recursive: true, force: true });
await build();
if (isPackage) await declareClient();

async function declareClient(): Promise<void> {
  const { default: ts } = await import('typescript');
  for (const name of ['index', 'schema']) {
    const source = readFileSync(packagePath(`src/client/${name}.ts`), 'utf8');
    publish(`client/${name}.d.ts`, ts.transpileDeclaration(source, {}).outputText);
  }
}
