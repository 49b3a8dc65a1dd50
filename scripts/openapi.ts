// Writes the OpenAPI document from the routes, and the client's types from the document.
import { writeFileSync } from 'node:fs';
import openapiTypes, { astToString } from 'openapi-typescript';
import ts from 'typescript';
import { packagePath } from '../src/cli/paths.ts';
import { openApiDocument } from '../src/routes/openapi/describe.ts';

const document = `${JSON.stringify(openApiDocument(), null, 2)}\n`;
writeFileSync(packagePath('openapi.json'), document);

const types = await openapiTypes(document, {
  defaultNonNullable: false,
  // The client takes a file for records too, and an index signature would turn away records typed by an interface.
  transform: (_, { path }) =>
    path === '#/components/schemas/Records' ? ts.factory.createKeywordTypeNode(ts.SyntaxKind.ObjectKeyword) : undefined,
});
const notice = '// Generated from openapi.json by `npm run generate`. Do not edit.\n\n';
writeFileSync(packagePath('src/client/schema.ts'), notice + astToString(types));
