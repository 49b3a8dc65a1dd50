import { diffWordsWithSpace } from 'diff';
import type { Cell, Compared, Output, Side } from '../engine/outputs/output.ts';
import { typeOf } from '../engine/outputs/types.ts';
import { describeSlot, type Stated } from '../engine/records.ts';
import { confidence } from './words/numbers.ts';

/** Past this many changed words two texts are simply different, and finding out how would take seconds. */
const MOST_EDITS = 200;

export interface ShownValue {
  /** The value is cut into pieces so that a page can mark those that differ from the other side's. */
  pieces: Piece[];
  /** A value is at fault when nothing on the other side matches it, and that counts against the run. */
  atFault: boolean;
  remark: string;
}

interface Piece {
  text: string;
  differs: boolean;
}

type ReadCell = Cell & { meaning: string | undefined };

export function sidesOf(
  output: Output,
  { values, slots, wrong, missing }: Compared,
): Record<'stated' | 'expected', ShownValue[]> {
  const extra = wrong.filter(({ applied }) => applied).map(({ value }) => value);
  const lacking = missing.map(describeSlot);
  const [extraCells, lackingCells] = [
    extra.map((value) => cellsOf(output, value, 'run')),
    lacking.map((value) => cellsOf(output, value, 'key')),
  ];
  // A list of rows can repeat a value, and then only as many copies are at fault as were left unmatched.
  const [takeWrong, takeMissing] = [takeOnceFrom(extra), takeOnceFrom(lacking)];
  return {
    stated: values.map((stated) => {
      const atFault = stated.applied && takeWrong(stated.value);
      return show(cellsOf(output, stated.value, 'run'), atFault && lackingCells, remarksOn(stated, atFault));
    }),
    expected: slots.map(describeSlot).map((value) => {
      const atFault = takeMissing(value);
      return show(cellsOf(output, value, 'key'), atFault && extraCells, atFault ? ['missing from the run'] : []);
    }),
  };
}

function takeOnceFrom(texts: readonly string[]): (text: string) => boolean {
  const left = [...texts];
  return (text) => left.includes(text) && left.splice(left.indexOf(text), 1).length > 0;
}

function remarksOn({ applied, declined, confidence: at }: Stated, atFault: boolean): string[] {
  const state = declined ? 'declined' : !applied && 'set aside';
  return [atFault && 'wrong', state, at !== null && `confidence ${confidence(at)}`].filter(
    (remark) => remark !== false,
  );
}

/** What was sent in place of a row has no cells, and is shown whole. */
function cellsOf(output: Output, value: string, side: Side): ReadCell[] {
  const cells = typeOf(output).cells(output, value);
  return (cells.length > 0 ? cells : [{ text: value, reader: output.reader }]).map((cell) => ({
    ...cell,
    meaning: cell.reader.read(cell.text, side).meaning,
  }));
}

/**
 * A value that is at fault is compared with the most alike of the other side's unmatched values, to show what differs.
 */
function show(cells: ReadCell[], unmatched: ReadCell[][] | false, remarks: string[]): ShownValue {
  const [nearest] = (unmatched || [])
    .map((other) => ({ other, likeness: likeness(cells, other) }))
    .sort((a, b) => b.likeness - a.likeness);
  const counterpart = nearest?.likeness ? nearest.other : undefined;
  const pieces = cells.flatMap((cell, i) => [
    ...(cell.rowField ? [same(`${i > 0 ? ', ' : ''}${cell.rowField.name}: `)] : []),
    ...(counterpart ? piecesOf(cell, sameField(cell, counterpart)) : [same(cell.text)]),
  ]);
  // 04/03/2026 and 2026-04-03 look alike, and only their meanings show why one is wrong.
  const respelt = cells.filter((cell) => !isWords(cell) && cell.meaning !== cell.text && cell.rowField === undefined);
  const readAs = unmatched ? respelt.map(({ meaning }) => `read as ${meaning}`) : [];
  return { pieces, atFault: unmatched !== false, remark: [...remarks, ...readAs].join(', ') };
}

/** A cell that means the same counts 1, and a text counts the share of its words that the other has too. */
function likeness(cells: ReadCell[], other: ReadCell[]): number {
  const scores = cells.map((cell) => {
    const theirs = sameField(cell, other);
    if (!theirs || !isWords(cell)) return Number(cell.meaning === theirs?.meaning);
    const [words, theirWords] = [wordsIn(cell), new Set(wordsIn(theirs))];
    return words.filter((word) => theirWords.has(word)).length / (words.length || 1);
  });
  return scores.reduce((sum, score) => sum + score, 0);
}

/** Words are compared one by one. A number or a date differs whole, or not at all. */
function piecesOf(cell: ReadCell, theirs: ReadCell | undefined): Piece[] {
  if (cell.meaning !== undefined && cell.meaning === theirs?.meaning) return [same(cell.text)];
  const changes = theirs && isWords(cell) && diffWordsWithSpace(cell.text, theirs.text, { maxEditLength: MOST_EDITS });
  if (!changes) return [{ text: cell.text, differs: true }];
  return changes.filter(({ added }) => !added).map(({ value, removed }) => ({ text: value, differs: removed }));
}

function sameField(cell: ReadCell, other: ReadCell[]): ReadCell | undefined {
  return other.find(({ rowField }) => rowField === cell.rowField);
}

/** A value that cannot be read counts as words, since that is all that is known of it. */
function isWords({ meaning }: ReadCell): boolean {
  return meaning === undefined || /\p{L}/u.test(meaning);
}

function wordsIn({ text }: ReadCell): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

function same(text: string): Piece {
  return { text, differs: false };
}
