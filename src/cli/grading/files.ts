import { readFileSync, statSync } from 'node:fs';
import { contentTypeOfFile } from '../../intake/formats/content-type.ts';
import type { Upload } from '../../intake/formats/upload.ts';
import { describeBytes, LIMITS } from '../../limits.ts';
import { CommandError } from '../command-error.ts';

/** A server takes a large run in parts, so a file may hold several requests' worth. */
const FILE_BYTES = 8 * LIMITS.bodyBytes;

export function openRecords(path: string): Upload {
  const bytes = readBytes(path, FILE_BYTES);
  const contentType = contentTypeOfFile(path);
  if (contentType) return { bytes, contentType };
  throw new CommandError(`${path}: The name must end in .json, .jsonl, .csv, .tsv or .xlsx, to say how it is read.`);
}

export function openConfig(path: string): Upload {
  return { bytes: readBytes(path, LIMITS.settingsBytes), contentType: 'application/json' };
}

function readBytes(path: string, limit: number): Uint8Array {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new CommandError(`${path}: There is no such file. Check the path, from ${process.cwd()}.`);
  if (stats.isDirectory()) throw new CommandError(`${path}: This is a folder. Name a file in it.`);
  if (stats.size === 0 && stats.isFile()) throw new CommandError(`${path}: The file is empty.`);
  if (stats.size <= limit) return readFileSync(path);
  throw new CommandError(`${path}: The file is over ${describeBytes(limit)}, the limit. Leave out what is not graded.`);
}
