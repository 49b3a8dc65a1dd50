import type { Upload } from '../../src/intake/formats/upload.ts';
import { toJson } from '../intake/formats/writers.ts';
import type { Operation } from './contract.ts';
import { asAttachment, damage, type Row, savedFile, writtenFile } from './files.ts';
import { generate, type Source } from './generate.ts';
import { mutateJson } from './mutate.ts';
import { type Sample, varyConfig } from './sample.ts';
import { WILD_NUMBERS, WILD_TEXT, wildCursor } from './wild.ts';

export interface Request {
  operation: Operation;
  /** Those of the path and those of the query. */
  parameters: Record<string, string>;
  body?: Upload;
}

export type Maker = Source & { sample: Sample };

/** A valid request, a nearly valid one or a wild one. */
export function makeRequest(maker: Maker, operation: Operation): Request {
  const { dice } = maker;
  const wanted = (operation.parameters ?? []).filter(({ required }) => required || dice.chance(0.35));
  const parameters = Object.fromEntries(
    wanted.map(({ name, schema }) => [name, String(generate(maker, schema, wordFor(operation, name)))]),
  );
  if (dice.chance(0.15)) {
    const name = dice.pick([...wanted.map(({ name }) => name), dice.pick(WILD_TEXT)]);
    parameters[name] = String(dice.pick(dice.pick<unknown[]>([WILD_TEXT, WILD_NUMBERS])));
  }
  if ('cursor' in parameters && dice.chance(0.6)) parameters.cursor = wildCursor(dice);
  return { operation, parameters, body: operation.requestBody && makeBody(maker, operation) };
}

function wordFor({ operationId }: Operation, name: string) {
  if (name === 'id') return `${operationId} id`;
  return operationId === 'postRecords' && name === 'run' ? 'open run' : name;
}

function makeBody(maker: Maker, operation: Operation): Upload {
  const { dice, sample } = maker;
  const run = dice.pick(sample.runs);
  if (operation.operationId === 'freezeKey') return makeFile(maker, 'key', sample.key);
  if (operation.operationId === 'postRun') return makeFile(maker, 'run', run);
  if (operation.operationId === 'postRecords') return makeFile(maker, 'run', dice.chance(0.7) ? [dice.pick(run)] : run);
  if (operation.operationId === 'postLive') return makeFile(maker, 'run', withNewIds(maker, run));
  if (operation.operationId === 'postChecks' && dice.chance(0.4)) return makeFile(maker, 'run', checkSheet(maker, run));
  const body = toJson(makeJson(maker, operation));
  return dice.chance(0.1) ? damage(dice, body) : body;
}

/** Under the ids that are stored already, nearly every changed record would be turned away as a conflict. */
function withNewIds({ dice }: Maker, rows: Row[]): Row[] {
  const suffix = dice.chance(0.8) ? `-${dice.below(1000)}` : '';
  return rows.map((row) => ({ ...row, id: `${row.id}${suffix}` }));
}

function checkSheet({ dice, sample }: Maker, rows: Row[]): Row[] {
  const output = dice.pick(Object.keys(sample.config.outputs ?? {}));
  return rows.slice(0, 5).map(({ id }) => ({
    id,
    verdict: dice.pick(['Fine', 'needed a person', "can't tell", '']),
    [`correct_${output}`]: dice.pick(sample.key)[output],
  }));
}

function makeJson(maker: Maker, { operationId, requestBody }: Operation) {
  const { dice, sample } = maker;
  if (operationId === 'putWorkflow') return varyConfig(maker, sample.config);
  const valid = dice.chance(0.3) && sample.bodies[operationId];
  const body = valid || generate(maker, requestBody!.content['application/json'].schema, 'body');
  return dice.chance(valid ? 0.7 : 0.15) ? mutateJson(dice, body) : body;
}

function makeFile({ dice, sample }: Maker, side: 'key' | 'run', rows: Row[]): Upload {
  const isSaved = sample.name === 'shapes' && dice.chance(0.5);
  const file = isSaved ? savedFile(dice, side) : writtenFile(dice, dice.chance(0.6) ? mutateJson(dice, rows) : rows);
  const sent = dice.chance(0.1) ? asAttachment(file) : file;
  return dice.chance(isSaved ? 0.8 : 0.3) ? damage(dice, sent) : sent;
}

/** The path and the query. A path's part that would lead to another route is replaced by a broken escape. */
export function addressOf({ operation, parameters }: Request) {
  const query = new URLSearchParams(parameters);
  const path = operation.path.replace(/\{(\w+)\}/g, (_, name) => {
    const part = query.get(name)!;
    query.delete(name);
    return /^\.{0,2}$/.test(part) ? '%E0%A4%' : encodeURIComponent(part);
  });
  return query.size > 0 ? `${path}?${query}` : path;
}
