import { readFileSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import { packagePath } from '../../src/cli/paths.ts';
import type { Upload } from '../../src/intake/formats/upload.ts';
import * as write from '../intake/formats/writers.ts';
import type { Dice } from './dice.ts';
import { mutateBytes, mutateJson } from './mutate.ts';
import { WILD_TYPES } from './wild.ts';

export type Row = Record<string, unknown>;

const { TYPES, SPELLINGS } = write;

/** The files in fixtures/shapes, as their tools saved them. */
const SAVED = {
  key: { 'key.csv': TYPES.csv, 'key.xlsx': TYPES.xlsx },
  run: {
    'run.csv': TYPES.csv,
    'flattened.csv': TYPES.csv,
    'run.tsv': 'text/tab-separated-values',
    'run.xlsx': TYPES.xlsx,
    'run.jsonl': TYPES.jsonLines,
    'forms.txt': TYPES.form,
    'n8n-execution.json': TYPES.json,
    'n8n-items.json': TYPES.json,
    'wrapped.json': TYPES.json,
  },
};

export function savedFile(dice: Dice, side: keyof typeof SAVED): Upload {
  const [name, contentType] = dice.pick(Object.entries(SAVED[side]));
  return { bytes: readFileSync(packagePath(`fixtures/shapes/${name}`)), contentType };
}

/** Rows in any format that can hold them. */
export function writtenFile(dice: Dice, rows: Row[]): Upload {
  const spelling = dice.pick(Object.values(SPELLINGS));
  const writers = [
    write.toJson,
    write.toJson,
    write.toJsonLines,
    write.toN8nItems,
    () => write.toN8nExecution(rows, 'Triage'),
    () => write.toJson({ data: rows }),
    () => write.toFlattenedCsv(rows, spelling),
    () => write.toCsv(rows.map(withJsonCells), { delimiter: dice.pick([',', ';', '\t']), newline: '\r\n' }),
    write.toXlsx,
    ...(rows?.length === 1 ? [() => write.toForm(rows[0], spelling), () => write.toJson(rows[0])] : []),
  ];
  try {
    return dice.pick(rows.every((row) => typeof row === 'object' && row !== null) ? writers : [write.toJson])(rows);
  } catch {
    // Mutated rows may be no table at all.
    return write.toJson(rows);
  }
}

function withJsonCells(row: Row) {
  const cells = Object.entries(row);
  return Object.fromEntries(
    cells.map(([name, cell]) => [name, typeof cell === 'object' ? JSON.stringify(cell) : cell]),
  );
}

export function damage(dice: Dice, { bytes, contentType }: Upload): Upload {
  if (dice.chance(0.2)) return { bytes, contentType: dice.pick(WILD_TYPES) };
  if (contentType === TYPES.json && dice.chance(0.5))
    return write.toJson(mutateJson(dice, JSON.parse(`${Buffer.from(bytes)}`)));
  if (contentType !== TYPES.xlsx || dice.chance(0.3)) return { bytes: mutateBytes(dice, bytes), contentType };
  // Damage to the zip itself seldom reaches the XML inside.
  const parts = unzipSync(bytes);
  const name = dice.pick(Object.keys(parts));
  return { bytes: zipSync({ ...parts, [name]: mutateBytes(dice, parts[name]) }), contentType };
}

/** Written out, since FormData's boundary is random. */
export function asAttachment({ bytes, contentType }: Upload): Upload {
  const head = `--edge\r\nContent-Disposition: form-data; name="file"; filename="f"\r\nContent-Type: ${contentType}\r\n\r\n`;
  return {
    bytes: Buffer.concat([Buffer.from(head), bytes, Buffer.from('\r\n--edge--\r\n')]),
    contentType: 'multipart/form-data; boundary=edge',
  };
}
