import type { Bundle, PlainInputField, ZObject } from 'zapier-platform-core';
import { call, type Request, workflowPath } from './api.ts';

interface RecordField {
  name: string;
  description: string;
  required: boolean;
  example?: unknown;
  choices?: string[];
}

const PREFIX = 'field_';

/** One input for each field that the workflow's config reads. */
export async function recordInputs(z: ZObject, bundle: Bundle): Promise<PlainInputField[]> {
  if (!bundle.inputData.workflow) return [];
  const { data } = await call<{ data: RecordField[] }>(z, bundle, `${workflowPath(bundle)}/fields`);
  return data.map(({ name, description, required, example, choices }) => ({
    key: keyFor(name),
    label: name,
    required,
    helpText: Array.isArray(example)
      ? `${description} Write a list as in \`${JSON.stringify(example)}\`.`
      : description,
    ...(required && choices && { choices }),
  }));
}

/** The record goes as a form, since a Zap's values are all text and Unseen reads a form's text as it reads a sheet's. */
export function asForm({ inputData }: Bundle): Request {
  const fields = Object.entries(inputData)
    .filter(([key, value]) => key.startsWith(PREFIX) && value !== null && value !== undefined)
    .map(([key, value]) => [nameIn(key), typeof value === 'object' ? JSON.stringify(value) : String(value)]);
  return {
    method: 'POST',
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
    body: new URLSearchParams(fields as [string, string][]).toString(),
    params: inputData.version ? { version: String(inputData.version) } : {},
  };
}

/** A field's name can hold anything, and Zapier reads dots, brackets and double underscores in a key as structure. */
function keyFor(name: string): string {
  return PREFIX + Buffer.from(name).toString('hex');
}

function nameIn(key: string): string {
  return Buffer.from(key.slice(PREFIX.length), 'hex').toString();
}
