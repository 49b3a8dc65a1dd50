import type { Share } from '../../../services/schemas/runs.ts';
import type { Html } from '../render.ts';
import { PostButton } from './form.tsx';
import { Table } from './table.tsx';
import { LastUse, WhoAndWhen } from './text.tsx';

/** `revokeAt` is left out for someone who may not revoke a link. */
export function ShareTable({ shares, revokeAt }: { shares: Share[]; revokeAt?: (id: string) => string }): Html {
  return (
    <Table
      rows={shares}
      columns={[
        ['For', ({ label }) => label ?? 'No label'],
        ['Made by', (share) => <WhoAndWhen of={share} />],
        ['Last opened', ({ last_used_at }) => <LastUse at={last_used_at} />],
        [
          'Access',
          ({ id }) =>
            revokeAt && (
              <PostButton to={revokeAt(id)} look="danger">
                Revoke
              </PostButton>
            ),
        ],
      ]}
    />
  );
}
