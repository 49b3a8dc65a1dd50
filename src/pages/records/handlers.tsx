import { groupSlices, trapSlices } from '../../engine/report/slices.ts';
import { allRecords, openList, pageOfRecords, type RecordList } from '../../services/reporting/record-list.ts';
import { renderRecordsCsv } from '../../views/records-csv.ts';
import { download } from '../common/download.ts';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import { RUN_PAGE, runInView } from '../common/place.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { filterOf } from './filter.ts';
import type { FilterChoices } from './filter-form.tsx';
import { RecordsPage } from './page.tsx';

export function recordListPages(site: Site): void {
  site.get(`${RUN_PAGE}/records`, needs('read'), async (c) => {
    const { context, run, regrade, at } = await runInView(c);
    const filter = filterOf(c);
    const list = await openList(context, run, { ...filter, ...regrade }, true);
    const page = pageOfRecords(list, pagingOf(c));
    return show(
      c,
      <RecordsPage at={at} filter={filter} choices={choicesIn(list)} page={page} pages={pageLinksOf(c, page)} />,
    );
  });

  site.get(`${RUN_PAGE}/records.csv`, needs('read'), async (c) => {
    const { context, run, regrade } = await runInView(c);
    const list = await openList(context, run, { ...filterOf(c), ...regrade }, true);
    return download(c, `${run.name}.csv`, renderRecordsCsv(list.setup, allRecords(list)));
  });
}

function choicesIn({ setup, judgments }: RecordList): FilterChoices {
  const groups = Object.entries(groupSlices(setup, judgments));
  return {
    outputs: setup.outputs.map(({ name }) => name),
    traps: trapSlices(setup, judgments).map(({ name }) => name),
    groups: groups.flatMap(([group, slices]) => slices.map(({ name }) => `${group}:${name}`)),
  };
}
