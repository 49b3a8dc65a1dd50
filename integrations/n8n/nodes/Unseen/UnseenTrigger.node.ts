import {
  type IDataObject,
  type IHookFunctions,
  type INodeType,
  type INodeTypeDescription,
  type IWebhookFunctions,
  type IWebhookResponseData,
  type NodeApiError,
  NodeConnectionTypes,
} from 'n8n-workflow';
import { call, listAll, workflowPath } from './api.ts';
import { isSigned } from './signature.ts';
import { findWorkflows, WORKFLOW_PICKER } from './workflow-picker.ts';

/** The webhook that this node made in Unseen, which n8n keeps between executions. */
interface Made {
  path: string;
  id: string;
  secret: string;
  /** What was asked for, to tell when the node's settings or its URL have changed. */
  asked: string;
}

export class UnseenTrigger implements INodeType {
  description: INodeTypeDescription = {
    displayName: 'Unseen Trigger',
    name: 'unseenTrigger',
    icon: { light: 'file:../../icons/unseen.svg', dark: 'file:../../icons/unseen.dark.svg' },
    group: ['trigger'],
    version: 1,
    subtitle: '={{$parameter["events"].join(", ")}}',
    description: 'Starts the workflow when Unseen grades a run, draws a round or raises an alert',
    defaults: { name: 'Unseen Trigger' },
    inputs: [],
    outputs: [NodeConnectionTypes.Main],
    credentials: [{ name: 'unseenApi', required: true }],
    webhooks: [{ name: 'default', httpMethod: 'POST', responseMode: 'onReceived', path: 'webhook' }],
    properties: [
      WORKFLOW_PICKER,
      {
        displayName: 'Events',
        name: 'events',
        type: 'multiOptions',
        required: true,
        default: ['run.graded'],
        options: [
          { name: 'Alert Closed', value: 'alert.closed' },
          { name: 'Alert Opened', value: 'alert.opened' },
          { name: 'Release Check Failed', value: 'release.failed' },
          { name: 'Round Drawn', value: 'round.drawn' },
          { name: 'Run Graded', value: 'run.graded' },
        ],
      },
    ],
  };

  methods = { listSearch: { findWorkflows } };

  webhookMethods = {
    default: {
      async checkExists(this: IHookFunctions): Promise<boolean> {
        const made = madeBy(this);
        return made?.asked === JSON.stringify(wantedBy(this)) && (await stillExists(this, made));
      },

      async create(this: IHookFunctions): Promise<boolean> {
        await removeWebhook(this);
        const wanted = wantedBy(this);
        const { id, secret } = await call(this, { ...wanted, method: 'POST' });
        this.getWorkflowStaticData('node').webhook = { path: wanted.path, id, secret, asked: JSON.stringify(wanted) };
        return true;
      },

      async delete(this: IHookFunctions): Promise<boolean> {
        await removeWebhook(this);
        return true;
      },
    },
  };

  async webhook(this: IWebhookFunctions): Promise<IWebhookResponseData> {
    const [made, headers] = [madeBy(this), this.getHeaderData()];
    if (!made || !isSigned(made.secret, headers, this.getRequestObject().rawBody)) {
      this.getResponseObject().status(401).end();
      return { noWebhookResponse: true };
    }
    const { data, ...event } = this.getBodyData();
    return { workflowData: [[{ json: { id: headers['webhook-id'], ...event, ...(data as IDataObject) } }]] };
  }
}

function madeBy(node: IHookFunctions | IWebhookFunctions): Made | undefined {
  return node.getWorkflowStaticData('node').webhook as Made | undefined;
}

function wantedBy(node: IHookFunctions): { path: string; body: IDataObject } {
  return {
    path: `${workflowPath(node.getNodeParameter('workflow', '', { extractValue: true }))}/webhooks`,
    body: { url: node.getNodeWebhookUrl('default'), events: node.getNodeParameter('events') as string[] },
  };
}

/** Its whole workflow may have been deleted in Unseen, which must not keep the node from being pointed at another. */
async function stillExists(node: IHookFunctions, { path, id }: Made): Promise<boolean> {
  const webhooks = await listAll(node, path).catch((error: NodeApiError) =>
    error.httpCode === '404' ? [] : Promise.reject(error),
  );
  return webhooks.some((webhook) => webhook.id === id);
}

async function removeWebhook(node: IHookFunctions): Promise<void> {
  const made = madeBy(node);
  delete node.getWorkflowStaticData('node').webhook;
  if (made && (await stillExists(node, made))) await call(node, { method: 'DELETE', path: `${made.path}/${made.id}` });
}
