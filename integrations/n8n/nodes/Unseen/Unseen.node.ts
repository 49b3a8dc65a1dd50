import {
  type IExecuteFunctions,
  type INodeExecutionData,
  type INodeType,
  type INodeTypeDescription,
  type JsonObject,
  NodeApiError,
  NodeConnectionTypes,
} from 'n8n-workflow';
import { workflowPath } from './api.ts';
import { type Job, OPERATIONS } from './operations.ts';
import { PARAMETERS } from './parameters.ts';
import { findWorkflows } from './workflow-picker.ts';

export class Unseen implements INodeType {
  description: INodeTypeDescription = {
    displayName: 'Unseen',
    name: 'unseen',
    icon: { light: 'file:../../icons/unseen.svg', dark: 'file:../../icons/unseen.dark.svg' },
    group: ['output'],
    version: 1,
    subtitle: '={{$parameter["operation"]}}',
    description: 'Grade a workflow by its silent error rate',
    defaults: { name: 'Unseen' },
    usableAsTool: true,
    inputs: [NodeConnectionTypes.Main],
    outputs: [NodeConnectionTypes.Main],
    credentials: [{ name: 'unseenApi', required: true }],
    properties: PARAMETERS,
  };

  methods = { listSearch: { findWorkflows } };

  async execute(this: IExecuteFunctions): Promise<INodeExecutionData[][]> {
    const { settings, perform } = OPERATIONS[this.getNodeParameter('operation', 0)]!;
    const results: INodeExecutionData[][] = [];
    for (const { job, pairedItem } of jobsIn(this, settings)) {
      try {
        results.push([await perform(job)].flat().map((json) => ({ json, pairedItem })));
      } catch (error) {
        if (!this.continueOnFail()) throw new NodeApiError(this.getNode(), error as JsonObject);
        results.push([{ json: { error: (error as Error).message }, pairedItem }]);
      }
    }
    return [results.flat()];
  }
}

/** A setting can be an expression, and so differ from item to item. Items that agree on all of them go together. */
function jobsIn(node: IExecuteFunctions, names: string[]): Iterable<{ job: Job; pairedItem: { item: number }[] }> {
  const jobs = new Map<string, { job: Job; pairedItem: { item: number }[] }>();
  for (const [item, { json }] of node.getInputData().entries()) {
    const workflow = workflowPath(node.getNodeParameter('workflow', item, '', { extractValue: true }));
    const settings = Object.fromEntries(names.map((name) => [name, node.getNodeParameter(name, item)]));
    const same = JSON.stringify([workflow, settings]);
    const together = jobs.get(same) ?? { job: { node, workflow, settings, records: [] }, pairedItem: [] };
    together.job.records.push(json);
    together.pairedItem.push({ item });
    jobs.set(same, together);
  }
  return jobs.values();
}
