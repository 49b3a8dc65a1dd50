import { RATE_NAMES } from '../engine/rates.ts';
import type { Comparison } from '../engine/schemas/comparison.ts';
import { plural } from '../engine/words.ts';
import {
  type Block,
  type Document,
  document,
  fold,
  list,
  notice,
  paragraph,
  section,
  table,
} from './document/blocks.ts';
import { badge, capitalized, hint, link, sentence, type Text, type Tone } from './document/inline.ts';
import { type Format, write } from './document/write.ts';
import { recordLinks } from './record-entry.ts';
import { doubtsNotice, legendSection, messageList, warningsNotice } from './sections.ts';
import { briefRegressions, describeNoise, describeShift, VERDICT_LABELS } from './words/comparison.ts';
import { FIGURE_NAMES, FIGURES, MISTAKE_NAMES, MISTAKES, notMeasured, TERMS } from './words/figures.ts';
import { shortFingerprint, signedPoints } from './words/numbers.ts';

const TONES: Record<Comparison['verdict'], Tone> = {
  better: 'good',
  worse: 'bad',
  unreliable: 'warn',
  unclear: 'plain',
  no_change: 'plain',
};

export function renderComparison(comparison: Comparison, format: Format): string {
  return write(format, comparisonDocument(comparison));
}

export function comparisonDocument(comparison: Comparison): Document {
  const { before, after, verdict } = comparison;
  return document(
    `Run ${after.run} against ${before.run}: ${VERDICT_LABELS[verdict]}`,
    doubtsNotice(comparison.warnings),
    section(
      { heading: badge(capitalized(VERDICT_LABELS[verdict]), TONES[verdict]) },
      paragraph(comparison.summary),
      paragraph(describeBasis(comparison)),
    ),
    notice('bad', 'Why a release should stop', messageList(briefRegressions(comparison))),
    warningsNotice(comparison.warnings),
    section('Side by side', headlines(comparison), fold('Each change against the noise', changes(comparison))),
    section(
      { heading: 'Record by record', lead: 'The records that the change put right, and those that it made wrong.' },
      shifts(comparison),
      movedRecords(comparison),
    ),
    legendSection(
      [...Object.values(FIGURES), MISTAKES.misroutes, TERMS.range, TERMS.shift, TERMS.noise],
      [comparison.caveat],
    ),
  );
}

function headlines({ before, after }: Comparison): Block[] {
  return table(
    FIGURE_NAMES,
    ['Figure', (name) => [FIGURES[name].label, hint(sentence(FIGURES[name].meaning))]],
    [`Before: ${before.run}`, (name) => before.headline[name] ?? notMeasured(name)],
    [`After: ${after.run}`, (name) => after.headline[name] ?? notMeasured(name)],
  );
}

function describeBasis({ before, after, records }: Comparison): Text {
  const [was, now] = [shortFingerprint(before.key), shortFingerprint(after.key)];
  const keys = before.key === after.key ? `key ${now}` : `key ${was} before and key ${now} after`;
  const [newer, older] = [link(after.run, { run: after.run }), link(before.run, { run: before.run })];
  return ['Run ', newer, ' against ', older, `: ${plural(records, 'record')} paired, graded on ${keys}.`];
}

function shifts({ paired }: Comparison): Block[] {
  return table(
    MISTAKE_NAMES.map((name) => ({ name, shift: paired[name] })),
    ['Mistake', ({ name }) => [MISTAKES[name].label, hint(sentence(MISTAKES[name].meaning))]],
    ['Fixed', ({ shift }) => shift?.fixed],
    ['Broke', ({ shift }) => shift?.broke],
    ['Verdict', ({ shift }) => (shift ? badge(VERDICT_LABELS[shift.verdict], TONES[shift.verdict]) : undefined)],
    [TERMS.shift.label, ({ name, shift }) => (shift ? describeShift(shift) : notMeasured(name))],
  );
}

/** Each record links to the run in which it has the mistake. */
function movedRecords({ before, after, paired }: Comparison): Block[] {
  return list(
    MISTAKE_NAMES.flatMap((mistake) => {
      const shift = paired[mistake];
      if (!shift) return [];
      const ways = [
        { lead: 'New', ids: shift.broke_ids, total: shift.broke, run: after.run, not_in: before.run },
        { lead: 'Fixed', ids: shift.fixed_ids, total: shift.fixed, run: before.run, not_in: after.run },
      ];
      return ways
        .filter(({ total }) => total > 0)
        .map(({ lead, ids, total, run, not_in }) => [
          `${lead} ${MISTAKES[mistake].label.toLowerCase()}: `,
          recordLinks(ids, total, { run, filter: { mistake, not_in } }),
        ]);
    }),
  );
}

function changes({ changes }: Comparison): Block[] {
  return table(
    RATE_NAMES.filter((name) => changes[name].change !== null),
    ['Figure', (name) => FIGURES[name].label],
    ['Change', (name) => `${signedPoints(changes[name].change!)} points`, 'right'],
    [TERMS.noise.label, (name) => describeNoise(changes[name].noise)],
  );
}
