import type { ILoadOptionsFunctions, INodeListSearchResult, INodeProperties } from 'n8n-workflow';
import { listAll } from './api.ts';

export const WORKFLOW_PICKER: INodeProperties = {
  displayName: 'Workflow',
  name: 'workflow',
  type: 'resourceLocator',
  required: true,
  default: { mode: 'list', value: '' },
  description: 'The workflow in Unseen. A token that may not read gets no list, so give it the name.',
  modes: [
    {
      displayName: 'From List',
      name: 'list',
      type: 'list',
      typeOptions: { searchListMethod: 'findWorkflows', searchable: true },
    },
    { displayName: 'By Name', name: 'name', type: 'string', placeholder: 'e.g. support-triage' },
  ],
};

export async function findWorkflows(this: ILoadOptionsFunctions, filter = ''): Promise<INodeListSearchResult> {
  const names = (await listAll(this, '/workflows')).map(({ name }) => String(name));
  const found = names.filter((name) => name.toLowerCase().includes(filter.toLowerCase()));
  return { results: found.map((name) => ({ name, value: name })) };
}
