import { writeFileSync } from 'node:fs';
import { packagePath } from '../src/cli/paths.ts';
import { openApiDocument } from '../src/routes/document.ts';

writeFileSync(packagePath('openapi.json'), `${JSON.stringify(openApiDocument(), null, 2)}\n`);
