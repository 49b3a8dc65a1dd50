import { RATE_NAMES } from '../engine/rates.ts';
import type { Comparison } from '../engine/schemas/comparison.ts';
import { listSome, plural } from '../engine/words.ts';
import { type Block, type Format, list, paragraph, section, table, title } from './document/blocks.ts';
import { write } from './document/write.ts';
import { legendSection, messageList, warningsSection } from './sections.ts';
import { briefRegressions, describeNoise, describeShift, VERDICT_LABELS } from './words/comparison.ts';
import { FIGURE_NAMES, FIGURES, MISTAKE_NAMES, MISTAKES, notMeasured, TERMS } from './words/figures.ts';
import { shortFingerprint, signedPoints } from './words/numbers.ts';

const MOST_IDS = 20;

export function renderComparison(comparison: Comparison, format: Format): string {
  const { before, after, verdict } = comparison;
  return write(
    format,
    title(`Run ${after.run} against ${before.run}: ${VERDICT_LABELS[verdict]}`),
    paragraph(comparison.summary),
    headlines(comparison),
    paragraph(describeBasis(comparison)),
    section('Why a release should stop', messageList(briefRegressions(comparison))),
    warningsSection(comparison.warnings),
    section('Record by record', shifts(comparison), movedRecords(comparison)),
    section('Each change against the noise', changes(comparison)),
    legendSection(
      [...Object.values(FIGURES), MISTAKES.misroutes, TERMS.range, TERMS.shift, TERMS.noise],
      comparison.caveat,
    ),
  );
}

function headlines({ before, after }: Comparison): Block[] {
  return table(
    FIGURE_NAMES,
    ['Figure', (name) => FIGURES[name].label],
    [`Before: ${before.run}`, (name) => before.headline[name] ?? notMeasured(name)],
    [`After: ${after.run}`, (name) => after.headline[name] ?? notMeasured(name)],
  );
}

function describeBasis({ before, after, records }: Comparison): string {
  const [was, now] = [shortFingerprint(before.key), shortFingerprint(after.key)];
  const keys = before.key === after.key ? `key ${now}` : `key ${was} before and key ${now} after`;
  return `${plural(records, 'record')} paired, graded on ${keys}.`;
}

function shifts({ paired }: Comparison): Block[] {
  return table(
    MISTAKE_NAMES,
    ['Mistake', (name) => MISTAKES[name].label],
    ['Fixed', (name) => paired[name]?.fixed],
    ['Broke', (name) => paired[name]?.broke],
    ['Verdict', (name) => (paired[name] ? VERDICT_LABELS[paired[name].verdict] : undefined)],
    [TERMS.shift.label, (name) => (paired[name] ? describeShift(paired[name]) : notMeasured(name))],
  );
}

function movedRecords({ paired }: Comparison): Block[] {
  const line = (lead: string, ids: string[] = []): string[] =>
    ids.length === 0 ? [] : [`${lead}: ${listSome(ids, MOST_IDS)}`];
  return list(
    MISTAKE_NAMES.flatMap((name) => {
      const mistakes = MISTAKES[name].label.toLowerCase();
      return [
        ...line(`New ${mistakes}`, paired[name]?.broke_ids),
        ...line(`Fixed ${mistakes}`, paired[name]?.fixed_ids),
      ];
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
