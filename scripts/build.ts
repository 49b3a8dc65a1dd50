import { rmSync } from 'node:fs';
import { packagePath } from '../src/cli/paths.ts';
import { build } from './bundle.ts';

// Chunks of earlier builds stay unless asked, since a server that is starting may be about to load them.
if (process.argv.includes('--clean')) rmSync(packagePath('dist'), { recursive: true, force: true });
await build();
