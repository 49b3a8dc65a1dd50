import { OUTCOMES } from '../../engine/codes.ts';
import type { RecordFilter } from '../../engine/schemas/record.ts';
import { capitalized, plural } from '../../engine/words.ts';
import type { RequestContext } from '../../routes/env.ts';
import { allRecords, openList, pageOfRecords, type RecordList } from '../../services/reporting/record-list.ts';
import { entries } from '../../views/document/blocks.ts';
import { outcomeBadge, recordEntry } from '../../views/record-entry.ts';
import { renderRecordsCsv } from '../../views/records-csv.ts';
import { OUTCOME_LABELS, OUTCOME_MEANINGS } from '../../views/words/records.ts';
import { download } from '../common/download.ts';
import { view } from '../common/forms.ts';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import { Blocks } from '../common/parts/blocks.tsx';
import { addressesFrom, pathIn, RunFrame, type RunInView } from '../common/parts/run-frame.tsx';
import { Card, Fold, LinkButton, Pager, Terms } from '../common/parts/sections.tsx';
import { RUN_PAGE, runInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { conditionsOf, filterOf } from './filter.ts';
import { FilterForm } from './filter-form.tsx';

export function recordListPages(site: Site): void {
  site.get(`${RUN_PAGE}/records`, needs('read'), view(recordsPage));
  site.get(`${RUN_PAGE}/records.csv`, needs('read'), async (c) => {
    const { at, list } = await listInView(c);
    return download(c, `${at.run.name}.csv`, renderRecordsCsv(list.setup, allRecords(list)));
  });
}

async function listInView(c: RequestContext): Promise<{ at: RunInView; list: RecordList }> {
  const { context, run, regrade, at } = await runInView(c);
  return { at, list: await openList(context, run, { ...filterOf(c), ...regrade }, { inCommon: true }) };
}

async function recordsPage(c: RequestContext): Promise<Html> {
  const { at, list } = await listInView(c);
  const filter = filterOf(c);
  const page = pageOfRecords(list, pagingOf(c));
  const listed = page.data.map((record) => {
    const entry = recordEntry(record, at.run.name, filter);
    return { ...entry, mark: [outcomeBadge(record.outcome), entry.mark ?? ''] };
  });
  const meanings = OUTCOMES.map((one) => ({ label: capitalized(OUTCOME_LABELS[one]), meaning: OUTCOME_MEANINGS[one] }));
  return (
    <RunFrame at={at} tab="Records" here={(other) => pathIn(other, '/records', filter)}>
      <FilterForm filter={filter} on={at.on} list={list} />
      <Card>
        <div class="actions between">
          <h2>{page.total === 0 ? 'No record matches' : plural(page.total, 'record')}</h2>
          {page.total > 0 && <LinkButton to={pathIn(at, '/records.csv', filter)}>Download as CSV</LinkButton>}
        </div>
        <Conditions at={at} filter={filter} />
        <Blocks of={entries(listed)} addresses={addressesFrom(at)} />
        <Pager {...pageLinksOf(c, page)} />
        <Fold title="What the outcomes mean">
          <Terms of={meanings} />
        </Fold>
      </Card>
    </RunFrame>
  );
}

function Conditions({ at, filter }: { at: RunInView; filter: RecordFilter }): Html | null {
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
