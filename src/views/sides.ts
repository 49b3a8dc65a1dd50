import { diffWordsWithSpace } from 'diff';
import type { Compared, Output } from '../engine/outputs/output.ts';
import { showValue } from '../engine/outputs/types.ts';
import { describeSlot, type Slot, type Stated } from '../engine/records.ts';
import { confidence } from './words/numbers.ts';

/** Past this many changed words two texts are simply different, and finding out how would take seconds. */
const MOST_EDITS = 200;

/** One value as it is shown beside the other side's. */
export interface ShownValue {
  /** The value in pieces, with those marked that its counterpart on the other side lacks. */
  pieces: { text: string; differs: boolean }[];
  /** It has no match on the other side, and that counts against the run. */
  atFault: boolean;
  remark: string;
}

/** What a run stated for one output and what the key expects, whatever the output's type. */
export function sidesOf(
  output: Output,
  { values, slots, wrong, missing }: Compared,
): { stated: ShownValue[]; expected: ShownValue[] } {
  const show = (slot: Slot): string => showValue(output, describeSlot(slot));
  const wronglyApplied = wrong.filter(({ applied }) => applied);
  const [extra, lacking] = [wronglyApplied.map(({ value }) => show(value)), missing.map(show)];
  // A list of rows can repeat a value, and then only as many copies are at fault as were left unmatched.
  const takeWrong = taker(extra);
  const takeMissing = taker(lacking);
  return {
    stated: values.map((stated) => {
      const atFault = stated.applied && takeWrong(show(stated.value));
      return {
        pieces: piecesOf(show(stated.value), atFault ? lacking : []),
        atFault,
        remark: remarkOn(stated, atFault),
      };
    }),
    expected: slots.map(show).map((value) => {
      const atFault = takeMissing(value);
      return { pieces: piecesOf(value, atFault ? extra : []), atFault, remark: atFault ? 'missing from the run' : '' };
    }),
  };
}

function taker(texts: readonly string[]): (text: string) => boolean {
  const left = [...texts];
  return (text) => left.includes(text) && left.splice(left.indexOf(text), 1).length > 0;
}

function remarkOn({ applied, declined, confidence: at }: Stated, atFault: boolean): string {
  const state = declined ? 'declined' : !applied && 'set aside';
  return [atFault && 'wrong', state, at !== null && `confidence ${confidence(at)}`].filter(Boolean).join(', ');
}

/** The counterpart is the candidate that shares the most words. With none, the whole value is the difference. */
function piecesOf(value: string, candidates: readonly string[]): ShownValue['pieces'] {
  const words = new Set(wordsIn(value));
  const [nearest] = candidates
    .map((text) => ({ text, shared: wordsIn(text).filter((word) => words.has(word)).length }))
    .sort((a, b) => b.shared - a.shared);
  const changes = nearest?.shared && diffWordsWithSpace(value, nearest.text, { maxEditLength: MOST_EDITS });
  if (!changes) return [{ text: value, differs: false }];
  return changes.filter(({ added }) => !added).map((change) => ({ text: change.value, differs: change.removed }));
}

function wordsIn(text: string): string[] {
  return text.match(/[\p{L}\p{N}]+/gu) ?? [];
}
