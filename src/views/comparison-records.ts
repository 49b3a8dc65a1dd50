import type { Mistake } from '../engine/mistakes.ts';
import type { Comparison } from '../engine/schemas/comparison.ts';
import { type Block, bullets, long, paragraph, section, table } from './document/blocks.ts';
import { badge, hint, joined, link, sentence, type Text } from './document/inline.ts';
import { MOST_IDS, recordLinks } from './record-entry.ts';
import { describeShift, VERDICT_LABELS, VERDICT_TONES } from './words/comparison.ts';
import { MISTAKE_NAMES, MISTAKE_WORDS, TERMS, whyNotMeasured } from './words/figures.ts';

interface MovedRecords {
  label: string;
  mistake: Mistake;
  ids: string[];
  inEveryRun: number;
  /** Links lead to `run`, the newest of the side that makes the mistake more often. */
  run: string;
  otherRun: string;
}

export function recordByRecord(comparison: Comparison): Block[] {
  const { before, after } = comparison;
  const hasRepeats = before.runs.length + after.runs.length > 2;
  const lead = hasRepeats
    ? 'A record is fixed or broken when it makes the mistake in fewer or more of its runs. Counts can fall while the rate rises, so the verdict above decides.'
    : 'The records that the change put right, and those that it made wrong. Counts can fall while the rate rises, so the verdict above decides.';
  const moved = movedRecords(comparison);
  return section(
    { heading: 'Record by record', lead },
    shifts(comparison),
    hasRepeats ? moved.flatMap(listAcrossRuns) : bullets(moved.map(listBetweenTwoRuns)),
  );
}

function shifts({ paired }: Comparison): Block[] {
  return table(
    MISTAKE_NAMES.map((name) => ({ name, shift: paired[name] })),
    ['Mistake', ({ name }) => [MISTAKE_WORDS[name].label, hint(sentence(MISTAKE_WORDS[name].meaning))]],
    ['Fixed', ({ shift }) => shift?.fixed],
    ['Broke', ({ shift }) => shift?.broke],
    [
      'By count alone',
      ({ shift }) => (shift ? badge(VERDICT_LABELS[shift.verdict], VERDICT_TONES[shift.verdict]) : undefined),
    ],
    [TERMS.shift.label, ({ name, shift }) => (shift ? describeShift(shift) : whyNotMeasured(name))],
  );
}

export function movedRecords({ before, after, paired }: Comparison): MovedRecords[] {
  const moved = MISTAKE_NAMES.flatMap((mistake): MovedRecords[] => {
    const shift = paired[mistake];
    if (!shift) return [];
    const noun = MISTAKE_WORDS[mistake].label.toLowerCase();
    return [
      {
        label: `New ${noun}`,
        mistake,
        ids: shift.broke_ids,
        inEveryRun: shift.broke_in_every_run,
        run: after.run,
        otherRun: before.run,
      },
      {
        label: `Fixed ${noun}`,
        mistake,
        ids: shift.fixed_ids,
        inEveryRun: shift.fixed_in_every_run,
        run: before.run,
        otherRun: after.run,
      },
    ];
  });
  return moved.filter(({ ids }) => ids.length > 0);
}

function listBetweenTwoRuns({ label, mistake, ids, run, otherRun }: MovedRecords): Text {
  return [`${label}: `, recordLinks(ids, ids.length, { run, filter: { mistake, not_in: otherRun } })];
}

/** No one run's list of records holds all of these, so the document carries them itself. */
function listAcrossRuns({ label, ids, inEveryRun, run }: MovedRecords): Block[] {
  const groups = [
    { lead: `${label}, in every run: `, ids: ids.slice(0, inEveryRun) },
    { lead: `${label}, in some runs: `, ids: ids.slice(inEveryRun) },
  ];
  return groups.flatMap(({ lead, ids }) =>
    long(ids, { most: MOST_IDS }, (shown) =>
      paragraph(shown.length > 0 && [lead, joined(shown.map((record) => link(record, { run, record })))]),
    ),
  );
}
