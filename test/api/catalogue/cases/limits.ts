import { LIMITS, TABLE_LIMITS } from '../../../../src/limits.ts';
import { sheetXml } from '../../../intake/formats/writers.ts';
import { refused } from '../checks.ts';
import { blank, csv, GATE, given, json, keyOf, keyWith, plain, RUN, runWith, times, workbook } from '../scene.ts';

/** Refused one past the limit, and accepted at it. */
const limited = (status, limit, stage, words = String(limit)) => refused(status, words, stage, limit + 1, limit);

const runA = (changes) => plain.run(runWith(changes));
const tryKey = (body) => blank.config({}).key(body, 'dry_run=true');
const table = (header, cells) => plain.run(csv(`id,route,topics,${header}\nA,SEND,x,${cells}\nB,ASK,y\n`));
const ask = (question) => given(GATE).run().send('POST', '/runs/r/what-if', question);
const nest = (levels) => (levels === 0 ? 'text' : { inner: nest(levels - 1) });
const names = (count, prefix = 'n') => times(count, (i) => prefix + i);
const KEY_ROWS = 'id,gold,topics\nA,SEND,x\n';

/** A table names a column once, and a stored run names it in every record. */
function wideRun(records) {
  const rows = times(records, (i) => `R${i},SEND,x${',1'.repeat(50)}`);
  return given({}, keyOf(records)).run(csv([`id,route,topics,${names(50, 'n'.repeat(190))}`, ...rows].join('\n')));
}

function paddedWorkbook(bytes) {
  const sheet = sheetXml(
    [
      ['id', 'gold', 'topics'],
      ['A', 'SEND', 'x'],
      ['B', 'ASK', 'y'],
    ],
    { after: `<!--${' '.repeat(1017)}-->`.repeat(bytes / 1024) },
  );
  return tryKey(workbook({ Key: sheet }));
}

function gaps(count) {
  const most = LIMITS.valuesPerOutput;
  const run = times(Math.ceil(count / most), (i) => ({
    id: `R${i}`,
    route: 'ASK',
    topics: names(Math.min(most, count - i * most)),
  }));
  return given({}, keyOf(run.length)).run(run).get('/key-gaps?runs=r');
}

function severalRuns(count) {
  return names(LIMITS.runsAtOnce)
    .reduce((scene, name) => scene.run(RUN, name), plain)
    .get(`/variance?runs=${names(count)}`);
}

export default {
  body_too_large: limited(413, LIMITS.bodyBytes, (bytes) => plain.run(json(JSON.stringify(RUN).padEnd(bytes))), 'MiB'),
  too_large_to_store: refused(413, 'MiB', wideRun, 1300, 100),
  too_many_records: limited(413, LIMITS.records, (count) => tryKey(keyOf(count))),
  // The run itself has seven objects and lists, and the extra field is one more.
  too_many_containers: limited(413, LIMITS.containers, (count) => runA({ extra: times(count - 8, () => []) })),
  too_many_values: limited(422, LIMITS.valuesPerOutput, (count) => runA({ topics: names(count) })),
  text_too_long: limited(422, LIMITS.textLength, (length) => tryKey(keyWith({ topics: ['x'.repeat(length)] }))),
  nested_too_deep: limited(422, LIMITS.nesting, (levels) => runA(nest(levels))),
  list_index_too_large: limited(422, LIMITS.listIndex, (index) =>
    plain.run(csv(`id,route,topics.${index}\nA,SEND,x\nB,ASK,y`)),
  ),
  too_many_columns: limited(413, TABLE_LIMITS.fields, (count) => table(names(count - 3), '')),
  row_too_long: refused(413, 'line 2', (rows) => table('remark', 'x'.repeat(rows * TABLE_LIMITS.rowLength)), 2, 0.99),
  table_too_large: limited(413, TABLE_LIMITS.rows, (rows) => tryKey(csv(`${KEY_ROWS}${'\n'.repeat(rows - 3)}B,ASK,y`))),
  workbook_too_large: refused(413, 'CSV', paddedWorkbook, LIMITS.workbookBytes, LIMITS.workbookBytes / 16),
  too_many_runs: limited(422, LIMITS.runsAtOnce, severalRuns),
  too_many_gaps: limited(422, LIMITS.keyGaps, gaps),
  too_many_rows: limited(422, LIMITS.whatIfRows, (rows) =>
    ask({ sweep: { gate: 'topics', from: 0, to: (rows - 1) / 1000, step: 0.001 } }),
  ),
  too_many_conditions: limited(422, LIMITS.conditions, (count) =>
    ask({ policies: [{ name: 'P', hold_if: names(count).map((value) => ({ output: 'topics', value })) }] }),
  ),
};
