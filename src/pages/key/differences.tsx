import type { KeyChanges } from '../../engine/keys/key-changes.ts';
import { listSome } from '../../engine/words.ts';
import type { DescribedKeyRecord, KeyChange } from '../../services/schemas/keys.ts';
import { Table } from '../common/parts/table.tsx';
import { ValueText } from '../common/parts/values.tsx';
import type { Html } from '../common/render.ts';

export function describeChanges(changes: KeyChanges): string {
  const kinds = Object.entries(changes).filter(([, ids]) => ids.length > 0);
  return kinds.map(([kind, ids]) => `${ids.length} ${kind}: ${listSome(ids, 5)}.`).join(' ') || 'No record differs.';
}

export function Differences({ of }: { of: readonly KeyChange[] }): Html {
  const side = (change: KeyChange, value: unknown, tone: 'good' | 'bad'): Html => {
    if (!isWholeRecord(change)) return <ValueText of={value} tone={tone} />;
    if (value === null) return <span class="muted">not in the key</span>;
    const { input, expected, expected_route: route } = value as DescribedKeyRecord;
    return <ValueText of={[{ ...expected, route }, ...(input === null ? [] : [{ input }])]} tone={tone} />;
  };
  return (
    <Table
      rows={of}
      columns={[
        ['Record', ({ id }) => id],
        ['What', (change) => whatChanged(change)],
        ['Before', (change) => side(change, change.from, 'bad')],
        ['After', (change) => side(change, change.to, 'good')],
      ]}
    />
  );
}

export function ChangePreview({ changes, differences }: { changes: KeyChanges; differences: KeyChange[] }): Html {
  const shown = new Set(differences.map(({ id }) => id)).size;
  const total = Object.values(changes).flat().length;
  return (
    <>
      <p>{describeChanges(changes)}</p>
      <Differences of={differences} />
      {shown < total && (
        <p class="muted">
          These are the first {shown} of {total} records. Afterwards, Versions lists every change and can undo them.
        </p>
      )}
    </>
  );
}

/** An output may be called `record` too, and its answers have no fingerprint. */
function isWholeRecord({ part, from, to }: KeyChange): boolean {
  return part === 'record' && Object.hasOwn(Object(from ?? to), 'fingerprint');
}

function whatChanged(change: KeyChange): string {
  if (isWholeRecord(change)) return change.from === null ? 'Added' : 'Removed';
  return change.part === 'record' ? 'other fields' : change.part;
}
