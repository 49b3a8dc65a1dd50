import { describe, expect, it } from 'vitest';
import { refuseJson } from '../../src/intake/formats/json-faults.ts';
import { refusalOf } from '../engine/builders.ts';
import { recordOf, rowOf } from './uploads.ts';

describe('a field that is named like a credential', () => {
  it.each([
    ...['authorization', 'Proxy-Authorization', 'x-api-key', 'apiKey', 'APIKEY', 'OPENAI_API_KEY', 'private_key'],
    ...['token', 'access_token', 'refreshToken', 'X-Auth-Token', 'developerToken', 'tokens.access', 'jwt', 'auth'],
    ...['password', 'db_passwd', 'pwd', 'client_secret', 'Set-Cookie', 'x-hub-signature-256', 'DATABASE_URL'],
  ])('is not kept as %s, at any depth', async (name) => {
    const sent = { tags: [], [name]: 'made-up', request: { headers: { [name]: 'made-up' } }, lang: 'en' };
    expect(await recordOf(sent)).toMatchObject({ notes: ['credentials_dropped'] });
    expect((await recordOf(sent)).fields).toEqual({ lang: 'en' });
  });

  it('takes everything inside it along', async () =>
    expect((await recordOf({ credentials: { user: 'a', id: 'b' } })).fields).toEqual({}));

  it('is kept when the config names it', async () => {
    const config = { groups: { by: { field: 'prior_authorization', from: 'predictions' } } };
    expect((await recordOf({ prior_authorization: 'needed' }, config)).fields).toEqual({
      prior_authorization: 'needed',
    });
  });
});

it.each([
  ...['total_tokens', 'usage.prompt_tokens', 'tokenUsage.total', 'token_count', 'time_to_first_token', 'maxTokens'],
  ...['author', 'secretary', 'keyword', 'key', 'issue_key', 'passed', 'signature', 'sessionId'],
])('keeps %s, which is no credential', async (name) =>
  expect((await recordOf({ [name]: 12 })).fields).toEqual({ [name]: '12' }),
);

it.each([
  '{"authorization": "made-up"}',
  "{'x-api-key': 'made-up'}",
  'https://example.com/?q=1&api_key=made-up',
  'Bearer made-up-token',
  'Basic bWFkZTp1cA0wMA==',
  'https://example.com/v1?key=made0up0made0up',
  'https://example.com/blob?sv=1&sig=made0up0made0up',
  'curl -H x-api-key: made0up0made0up',
  '{\\"api_key\\":\\"made-up\\"}',
  `sk-${'made-up'.repeat(3)}`,
  'postgres://user:made-up@example.com/db',
])('does not keep the cell %s, which holds one', async (cell) => {
  const { fields, notes } = await rowOf({ tags: 'a', request: cell, subject: 'Password: forgotten' });
  expect([fields, notes]).toEqual([{ subject: 'Password: forgotten' }, ['credentials_dropped']]);
});

it.each(['gemini_key', 'STRIPE_KEY', 'key', 'db_pass', 'github_pat', 'token_prod'])(
  'lets the value decide whether %s is a credential',
  async (name) => {
    expect((await recordOf({ [name]: 'made0up0made0up' })).fields).toEqual({});
    for (const value of ['OPS-10234', 'billing', '12345678', 'true'])
      expect((await recordOf({ [name]: value })).fields).toEqual({ [name]: value });
  },
);

it('quotes no piece of a credential from broken JSON', () => {
  const { detail } = refusalOf(() => refuseJson('{"id": 1,\n"api_key": "made-up-made-up-made-up" "route": "OUT"}', 1));
  expect(detail).toContain('line 2, at character 38.');
  expect(detail).not.toContain('made-up');
});
