import { VERDICTS } from '../../src/engine/schemas/live.ts';
import { toJson } from '../intake/formats/writers.ts';
import { OPERATIONS, type Operation, operationNamed } from './contract.ts';
import { newDice } from './dice.ts';
import { newMemory, WORKFLOW } from './memory.ts';
import { PAGES } from './pages.ts';
import { type Maker, makeRequest, type Request } from './requests.ts';
import { pickSample, varyConfig } from './sample.ts';

/** Sends a request, and gives the body of a success. */
export type Send = (request: Request, token: string) => Promise<unknown>;
type Ask = (request: Request, token?: string) => Promise<unknown>;

const FOR_OPERATOR = /^\/v1\/teams/;
/** How the API and the pages are asked to grade again. */
const CURRENT = { key: 'current', config: 'current', on: 'current' };
const ALL = [...OPERATIONS, ...PAGES];
const READS = ALL.filter(({ method, path }) => method === 'GET' && path.includes('{workflow}'));
const LIVE_WRITES = ['postLive', 'drawRound', 'postChecks'];
const DEEP = ['putWorkflow', 'freezeKey', 'postRun', 'postRecords', 'postWhatIf', 'postRulings', ...LIVE_WRITES].map(
  operationNamed,
);
const AFTER_LIVE_WRITE = [
  plain('getStatement', undefined, { format: 'markdown' }),
  plain('drawRound', { routes: 'all' }),
  ...['getStatement', 'listAlerts', 'takeNextCheck', 'addChecksToKey'].map((id) => plain(id)),
];

/** One team's story, which goes on until `send` throws: a workflow is set up, read in every way, and then battered. */
export async function playRound(seed: number, operatorToken: string, send: Send) {
  const dice = newDice(seed);
  const { token: admin } = await send(plain('createTeam', { name: `Round ${seed}` }), operatorToken);
  const lesser = await send(
    plain('createToken', { name: 'n8n', scopes: [dice.pick(['ingest', 'read'])] }),
    admin.secret,
  );
  const pickToken = () => (dice.chance(0.93) ? admin.secret : dice.pick([lesser.secret, lesser.secret, 'nonsense']));
  for (;;) {
    const sample = pickSample(dice);
    const { words, learn } = newMemory(sample);
    const maker = { dice, words, sample };
    const ask: Ask = async (request, token = admin.secret) => {
      const body = await send(request, FOR_OPERATOR.test(request.operation.path) ? operatorToken : token);
      if (body) learn(request.operation.operationId, body);
      return body;
    };
    if (await setUp(maker, ask)) await batter(maker, ask, pickToken);
    else await ask(plain('deleteWorkflow'));
  }
}

/** Tries varied configs, and at last the sample's own, until one takes the sample's key and runs. */
async function setUp(maker: Maker, ask: Ask) {
  const { config } = maker.sample;
  const configs = [varyConfig(maker, config), varyConfig(maker, config), varyConfig(maker, config), config];
  for (const tried of configs)
    if ((await ask(plain('putWorkflow', tried))) && (await postSample(maker, ask))) return true;
  return false;
}

/** Ends when one of its requests deletes the workflow. */
async function batter(maker: Maker, ask: Ask, pickToken: () => string) {
  const { dice } = maker;
  for (const request of tour(maker)) await ask(request);
  for (;;) {
    const request = makeRequest(maker, dice.pick(dice.chance(0.55) ? DEEP : ALL));
    if (!(await ask(request, pickToken()))) continue;
    if (request.operation.operationId === 'deleteWorkflow') return;
    await followUp(maker, request, ask);
  }
}

async function postSample(maker: Maker, ask: Ask) {
  const { sample } = maker;
  if (!(await ask(plain('freezeKey', sample.key, { reason: 'Set up' })))) return false;
  const [a, b, c] = sample.runs;
  if (!(await ask(plain('postRun', a, { name: 'a', version: 'v1' })))) return false;
  await ask(plain('postRecords', b, { run: 'b', version: 'v1' }));
  await ask(plain('postRun', c, { name: 'c', version: 'v2' }));
  await checkLive(maker, ask);
  return true;
}

/** Posts a run as live traffic and checks a round of it, so that the live reads have something to show. */
async function checkLive({ dice, sample }: Maker, ask: Ask) {
  await ask(plain('postLive', sample.runs[0], { version: 'v1' }));
  const round = await ask(plain('drawRound', { size: 10 + dice.below(20), routes: dice.pick(['auto', 'all']) }));
  const drawn = round && (await ask(plain('listDrawnRecords', undefined, { number: `${round.number}` })));
  if (!drawn) return;
  await ask(plain('postChecks', { checks: drawn.data.map(({ id }) => ({ id, verdict: dice.pick(VERDICTS) })) }));
}

/** Every read of the workflow, and what-ifs, each in one of its formats. */
function tour({ dice, sample }: Maker): Request[] {
  const whatIfs = [
    sample.bodies.postWhatIf ?? { sweep: { floor: true } },
    { sweep: { gate: Object.keys(sample.config.outputs ?? {})[0] }, target: 0.3 },
  ];
  const requests = [...READS.map((operation) => plain(operation)), ...whatIfs.map((body) => plain('postWhatIf', body))];
  return requests.map((request) => {
    const format = dice.pick(parameterOf(request.operation, 'format')?.schema.enum ?? []);
    return format ? { ...request, parameters: { ...request.parameters, format: String(format) } } : request;
  });
}

/** Crashes hide behind what was accepted, so it is put to use at once. */
async function followUp(maker: Maker, { operation, parameters }: Request, ask: Ask) {
  const { dice, sample } = maker;
  const { operationId } = operation;
  if (LIVE_WRITES.includes(operationId)) await ask(dice.pick(AFTER_LIVE_WRITE));
  if (!['putWorkflow', 'freezeKey', 'postRun', 'postRulings'].includes(operationId)) return;
  const run = operationId === 'postRun' ? (parameters.name ?? 'a') : `after ${dice.below(1000)}`;
  if (operationId === 'putWorkflow') await ask(plain('freezeKey', sample.key, { reason: 'Read again' }));
  const isStored = operationId === 'postRun' || (await ask(plain('postRun', sample.runs[1], { name: run })));
  const aimed = { run: isStored ? run : 'a', after: isStored ? run : 'c', ...CURRENT };
  for (const read of dice.shuffle(tour(maker).filter(isRegradable)).slice(0, 3))
    await ask({ ...read, parameters: { ...read.parameters, ...declaredOnly(read.operation, aimed) } });
}

const isRegradable = ({ operation }: Request) => ['config', 'on'].some((name) => parameterOf(operation, name));

/** A valid request, with parameters that name what `setUp` stored. */
function plain(wanted: Operation | string, body?: unknown, given: Record<string, string> = {}): Request {
  const operation = typeof wanted === 'string' ? operationNamed(wanted) : wanted;
  const stored = { workflow: WORKFLOW, run: 'a', before: 'a', after: 'c', runs: 'a,b', number: '1' };
  const key = operation.path.includes('{key}') ? { key: 'current' } : {};
  const version = operation.path.endsWith('/noise') ? { version: 'v1' } : {};
  const parameters = { ...declaredOnly(operation, stored), ...key, ...version, ...given };
  return { operation, parameters, body: body === undefined ? undefined : toJson(body) };
}

function declaredOnly(operation: Operation, parameters: Record<string, string>) {
  return Object.fromEntries(Object.entries(parameters).filter(([name]) => parameterOf(operation, name)));
}

function parameterOf({ parameters = [] }: Operation, name: string) {
  return parameters.find((parameter) => parameter.name === name);
}
