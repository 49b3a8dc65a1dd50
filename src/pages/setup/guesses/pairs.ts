import { overlap } from '../../../intake/fields.ts';
import { looksLikeAnId } from '../../../intake/formats/names.ts';
import type { SurveyedColumn } from '../../../intake/survey.ts';
import { CONFIDENCE, EXPECTED, INPUT, stemOf } from './names.ts';
import { holdsAmounts, holdsDates, holdsProse, shareWhere, withoutConfidences } from './values.ts';

export interface ColumnPair {
  key: SurveyedColumn;
  run: SurveyedColumn;
}

const COMPARED = 300;
/** Two columns with unrelated names are taken for a pair when they agree on this share of the records. */
const AGREE_OFTEN = 0.25;

/** An amount or an input may well be unique too, but it is no id, and a shared report would show it. */
export function idColumnsOf(columns: SurveyedColumn[]): SurveyedColumn[] {
  const unique = columns.filter(({ cells, isList }) => !isList && new Set(cells).size > 0.9 * cells.length);
  const isNamed = ({ name }: SurveyedColumn): boolean => looksLikeAnId(name);
  const others = unique.filter(
    (column) =>
      !isNamed(column) &&
      !INPUT.test(column.name) &&
      ![holdsAmounts, holdsDates, holdsProse].some((holds) => holds(column)),
  );
  return [...new Set([...columns.filter(({ name }) => /^id$/i.test(name)), ...unique.filter(isNamed), ...others])];
}

/** The ids must be the same in both files, whatever their columns are called. */
export function pairIds(key: SurveyedColumn[], run: SurveyedColumn[]): ColumnPair | undefined {
  const inRun = idColumnsOf(run);
  const pairs = idColumnsOf(key).flatMap((one) => inRun.map((other) => ({ key: one, run: other })));
  const sharesIds = (pair: ColumnPair): boolean => {
    const [fewer, more] = [pair.key.cells, pair.run.cells].sort((a, b) => a.length - b.length);
    const ids = new Set(more);
    return shareWhere(fewer!, (id) => ids.has(id)) >= (looksLikeAnId(pair.key.name) ? 0.5 : 1);
  };
  return (
    pairs.find(sharesIds) ?? pairs.find((pair) => looksLikeAnId(pair.key.name) && stemOf(pair.key) === stemOf(pair.run))
  );
}

/** Columns are compared record by record, so with no ids to line the records up by, no two columns agree. */
export function agreementBy(ids: ColumnPair | undefined): (pair: ColumnPair) => number {
  const placeInKey = new Map(ids?.key.cells.map((id, place) => [id, place]));
  const places = (ids?.run.cells ?? []).flatMap((id, inRun) =>
    placeInKey.has(id) ? { inKey: placeInKey.get(id)!, inRun } : [],
  );
  const compared = places.slice(0, COMPARED);
  return ({ key, run }) =>
    shareWhere(
      compared.filter(({ inKey }) => key.cells[inKey]),
      ({ inKey, inRun }) => gistOf(key.cells[inKey]!) === gistOf(run.cells[inRun]!),
    );
}

/**
 * A run often carries a copy of the key's own column. Grading the key against that would give a false 0%, so a column
 * that agrees everywhere is the last choice for the workflow's answer.
 */
export function pairAnswers(
  key: SurveyedColumn[],
  run: SurveyedColumn[],
  agreement: (pair: ColumnPair) => number,
): ColumnPair[] {
  const mayBeCopy = (pair: ColumnPair): boolean => pair.key.name === pair.run.name && agreement(pair) === 1;
  const stated = run.filter(({ name }) => !EXPECTED.test(name));
  const ranked = key
    .flatMap((one) => stated.map((other) => ({ key: one, run: other })))
    .flatMap((pair) => {
      const [isTwin, agrees] = [stemOf(pair.key) === stemOf(pair.run), agreement(pair)];
      if (!isTwin && (agrees < AGREE_OFTEN || CONFIDENCE.test(pair.run.name))) return [];
      return { pair, rank: mayBeCopy(pair) ? 0 : 1 + agrees + Number(isTwin) + Number(EXPECTED.test(pair.key.name)) };
    })
    .sort((a, b) => b.rank - a.rank);

  const pairs: ColumnPair[] = [];
  for (const { pair } of ranked) {
    const names = [pair.key.name, pair.run.name];
    const isTaken = pairs.some((other) =>
      [other.key.name, other.run.name].some((name) => names.some((own) => overlap(own, name))),
    );
    if (!isTaken) pairs.push(pair);
  }
  return key.flatMap((column) => pairs.filter((pair) => pair.key === column));
}

/** Two files may spell one answer differently, so letter case, punctuation and the order of words are ignored. */
function gistOf(cell: string): string {
  const plain = withoutConfidences(cell.slice(0, 200)).toLowerCase().replace(/\.0+$/, '');
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).sort().join();
}
