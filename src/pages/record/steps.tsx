import type { RecordFilter } from '../../engine/schemas/record.ts';
import { cursorAt } from '../../services/paging.ts';
import type { RecordInList } from '../../services/reporting/record.ts';
import { PAGE_ROWS } from '../common/paging.ts';
import { addressesFrom, pathIn, type RunInView } from '../common/parts/run-frame.tsx';
import type { Html } from '../common/render.ts';
import { conditionsOf } from '../records/filter.ts';

export function Steps({ at, filter, opened }: { at: RunInView; filter: RecordFilter; opened: RecordInList }): Html {
  const { ordered, isListed } = opened.list;
  const place = ordered.indexOf(opened.judged);
  const before = ordered.slice(0, place).filter(isListed);
  const after = ordered.slice(place + 1).filter(isListed);
  const steps = [
    { label: 'Previous', rel: 'prev', to: before.at(-1) },
    { label: 'Next', rel: 'next', to: after[0] },
  ];
  const position = isListed(opened.judged)
    ? `${before.length + 1} of ${before.length + 1 + after.length}`
    : 'Not in this list';
  const lastOfEarlierPage = before[before.length - (before.length % PAGE_ROWS) - 1];
  const cursor = lastOfEarlierPage && cursorAt(lastOfEarlierPage.record.id);
  return (
    <nav class="actions between" aria-label="Records">
      <div>
        <a href={pathIn(at, '/records', { ...filter, cursor })}>Back to the list</a>
        <small>{[position, ...conditionsOf(filter).map(({ text }) => text)].join(' · ')}</small>
      </div>
      <div class="actions">
        {steps.map(
          ({ label, rel, to }) =>
            to && (
              <a class="button" rel={rel} href={addressesFrom(at)({ run: at.run.name, filter, record: to.record.id })}>
                {label}
              </a>
            ),
        )}
      </div>
    </nav>
  );
}
