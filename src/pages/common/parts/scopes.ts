import type { TokenScope } from '../../../services/schemas/teams.ts';

export const SCOPE_WORDS: Record<TokenScope, readonly [label: string, meaning: string]> = {
  ingest: [
    'Ingest',
    'Post runs and live records, and fetch inputs. It sees no figures, so it is the one to paste into n8n, Zapier or Make.',
  ],
  check: ['Check', 'Sign in, see the live records that a round has drawn, and check them. Nothing else is shown.'],
  read: ['Read', 'Sign in and see everything, changing nothing.'],
  edit: ['Edit', 'See everything, post runs, and change configs, keys, rulings, runs and share links.'],
  hooks: [
    'Hooks',
    'Add and remove webhooks, as a trigger in n8n or Zapier does. Events hold figures, so whoever has this token can learn them.',
  ],
  admin: [
    'Admin',
    'Do everything, including inviting people, managing tokens and webhooks, and deleting graded runs and workflows.',
  ],
};
