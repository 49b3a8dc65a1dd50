import { OUTCOMES } from '../../engine/codes.ts';
import type { RecordFilter } from '../../engine/schemas/record.ts';
import { capitalized, plural } from '../../engine/words.ts';
import type { RecordPage } from '../../services/schemas/records.ts';
import { entries } from '../../views/document/blocks.ts';
import { outcomeBadge, recordEntry } from '../../views/record-entry.ts';
import { OUTCOME_LABELS, OUTCOME_MEANINGS } from '../../views/words/records.ts';
import { Blocks } from '../common/parts/blocks.tsx';
import { addressesFrom, pathIn, RunFrame, type RunInView } from '../common/parts/run-frame.tsx';
import { Card, Fold, type PageLinks, Pager, Terms } from '../common/parts/sections.tsx';
import type { Html } from '../common/render.ts';
import { conditionsOf } from './filter.ts';
import { type FilterChoices, FilterForm } from './filter-form.tsx';

interface RecordsProps {
  at: RunInView;
  filter: RecordFilter;
  choices: FilterChoices;
  page: RecordPage;
  pages: PageLinks;
}

export function RecordsPage({ at, filter, choices, page, pages }: RecordsProps): Html {
  const listed = page.data.map((record) => {
    const entry = recordEntry(record, at.run.name, filter);
    return { ...entry, mark: [outcomeBadge(record.outcome), entry.mark ?? ''] };
  });
  const meanings = OUTCOMES.map((one) => ({ label: capitalized(OUTCOME_LABELS[one]), meaning: OUTCOME_MEANINGS[one] }));
  return (
    <RunFrame at={at} tab="Records" here={(other) => pathIn(other, '/records', filter)}>
      <FilterForm filter={filter} on={at.on} choices={choices} />
      <Card>
        <div class="actions between">
          <h2>{page.total === 0 ? 'No record matches' : plural(page.total, 'record')}</h2>
          {page.total > 0 && (
            <a class="button" href={pathIn(at, '/records.csv', filter)}>
              Download as CSV
            </a>
          )}
        </div>
        <Conditions at={at} filter={filter} />
        <Blocks of={entries(listed)} addresses={addressesFrom(at)} />
        <Pager {...pages} />
        <Fold title="What the outcomes mean">
          <Terms of={meanings} />
        </Fold>
      </Card>
    </RunFrame>
  );
}

function Conditions({ at, filter }: Pick<RecordsProps, 'at' | 'filter'>): Html | null {
  const conditions = conditionsOf(filter);
  if (conditions.length === 0) return null;
  return (
    <div class="actions">
      {conditions.map(({ text, without }) => (
        <a class="condition" href={pathIn(at, '/records', without)} aria-label={`Remove the filter: ${text}`}>
          {text} ×
        </a>
      ))}
      <a href={pathIn(at, '/records')}>All records</a>
      <a href={pathIn(at, '')}>Back to the report</a>
    </div>
  );
}
