import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { packagePath } from '../../src/cli/paths.ts';

export type Schema = z.core.JSONSchema.JSONSchema;
type Content = Record<string, { schema: Schema }>;

export interface Operation {
  operationId: string;
  method: string;
  path: string;
  parameters?: { name: string; required?: boolean; schema: Schema }[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content }>;
}

export interface Answer {
  status: number;
  type: string | undefined;
  text: string;
}

// zod looks for named schemas under $defs.
const document = JSON.parse(
  readFileSync(packagePath('openapi.json'), 'utf8').replaceAll('#/components/schemas/', '#/$defs/'),
);

export const SCHEMAS: Record<string, Schema> = document.components.schemas;

export const OPERATIONS: Operation[] = Object.entries<object>(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
);

export function operationNamed(id: string) {
  const operation = OPERATIONS.find(({ operationId }) => operationId === id);
  if (!operation) throw new Error(`openapi.json has no operation ${id}.`);
  return operation;
}

/** What JavaScript prints for a value that was never meant to be printed. No request holds these words. */
const SLIP = /\bNaN\b|\bundefined\b|\[object Object\]/;

/** How an answer breaks the contract, if it does. The database is up, so a 503 is a crash in disguise. */
export function breachIn(operation: Operation, { status, type, text }: Answer) {
  if (status >= 500) return `the status is ${status}`;
  const declared = operation.responses[status];
  if (!declared) return `the status ${status} is not declared`;
  if (!declared.content) return text === '' ? undefined : 'no body is declared';
  const schema = declared.content[type ?? '']?.schema;
  if (!schema) return `the content type ${type} is not declared`;
  const slip = SLIP.exec(text);
  if (slip) return `it says ${text.slice(Math.max(0, slip.index - 80), slip.index + 40)}`;
  const { error } = validatorFor(schema).safeParse(type?.endsWith('json') ? JSON.parse(text) : text);
  return error && z.prettifyError(error).slice(0, 500);
}

const validators = new Map<string, z.ZodType>();

function validatorFor(schema: Schema) {
  const text = JSON.stringify(schema);
  if (!validators.has(text)) validators.set(text, z.fromJSONSchema({ ...schema, $defs: SCHEMAS }));
  return validators.get(text)!;
}
