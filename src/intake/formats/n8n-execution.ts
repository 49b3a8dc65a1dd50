import type { Code } from '../../catalogue/catalogue.ts';
import { listSome, plural, quote } from '../../engine/words.ts';
import { Refusal } from '../../refusal.ts';
import { fieldReader, isRow, own, type Row } from '../fields.ts';
import type { Notes } from '../notes.ts';
import type { Layout } from './upload.ts';

const readRunData = fieldReader('data.resultData.runData');
const readOutputs = fieldReader('data.main');
const readWorkflowNodes = fieldReader('workflowData.nodes');
const NODES_LISTED = 30;

export function isExecution(body: Row): boolean {
  return isRow(readRunData(body));
}

/** Gathers the items of every pass and output of the nodes that the config names. */
export function itemsOfExecution(execution: Row, { settings }: Layout, notes: Notes): unknown[] {
  const runData = readRunData(execution) as Row;
  if (settings.node === undefined)
    throw refusal('node_needed', 'This is a whole n8n execution, in which each node has its own items.', runData);
  const nodes = [...new Set([settings.node].flat())];
  const absent = nodes.filter((node) => !Object.hasOwn(runData, node));
  // A branch that no item took leaves no trace of its nodes in the run data.
  const unknown = absent.length === nodes.length ? absent : absent.filter((node) => isMisspelt(node, execution));
  if (unknown.length > 0)
    throw refusal('unknown_node', `No node called ${listSome(unknown.map(quote))} ran in this execution.`, runData);
  if (absent.length > 0) notes.add('node_did_not_run');
  return nodes.flatMap((node) => itemsOf(own(runData, node)));
}

function isMisspelt(node: string, execution: Row): boolean {
  const declared = readWorkflowNodes(execution);
  if (Array.isArray(declared)) return !declared.some((other) => own(other, 'name') === node);
  return Object.keys(readRunData(execution) as Row).some((ran) => ran.toLowerCase() === node.trim().toLowerCase());
}

function itemsOf(passes: unknown): unknown[] {
  return listOf(passes).flatMap((pass) => (isRow(pass) ? listOf(readOutputs(pass)).flatMap(listOf) : []));
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function refusal(code: Code, cause: string, runData: Row): Refusal {
  const nodes = Object.keys(runData).map((node) => `${quote(node)} (${plural(itemsOf(runData[node]).length, 'item')})`);
  return new Refusal(
    422,
    code,
    `${cause} Set input.predictions.node (or input.key.node) in the config to the node or nodes that put out ` +
      `each finished record once. These ran: ${listSome(nodes, NODES_LISTED) || 'none'}.`,
  );
}
