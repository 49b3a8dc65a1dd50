import type {
  IAuthenticateGeneric,
  ICredentialTestRequest,
  ICredentialType,
  Icon,
  INodeProperties,
} from 'n8n-workflow';

export class UnseenApi implements ICredentialType {
  name = 'unseenApi';
  displayName = 'Unseen API';
  documentationUrl = 'https://docs.n8n.io/integrations/community-nodes/';
  icon: Icon = { light: 'file:../icons/unseen.svg', dark: 'file:../icons/unseen.dark.svg' };

  properties: INodeProperties[] = [
    {
      displayName: 'Address',
      name: 'address',
      type: 'string',
      required: true,
      default: 'http://127.0.0.1:8787',
      description: 'Where your Unseen runs',
    },
    {
      displayName: 'Token',
      name: 'token',
      type: 'string',
      typeOptions: { password: true },
      required: true,
      default: '',
      description:
        "From Unseen's Tokens page. Posting takes the scope ingest, results take read, keys take edit, and the trigger takes hooks.",
    },
  ];

  authenticate: IAuthenticateGeneric = {
    type: 'generic',
    properties: { headers: { Authorization: '=Bearer {{$credentials.token}}' } },
  };

  test: ICredentialTestRequest = { request: { baseURL: '={{$credentials.address}}', url: '/v1/me' } };
}
