import { describeCount, describeEstimate, describePeriod, thousands } from '../../engine/live/words.ts';
import type { ErrorPattern, RoundInPeriod, Statement } from '../../engine/schemas/live.ts';
import { describeRate, percent, quote } from '../../engine/words.ts';
import {
  type Block,
  chart,
  type Document,
  document,
  headline,
  long,
  notice,
  paragraph,
  section,
  table,
} from '../document/blocks.ts';
import { hint, link } from '../document/inline.ts';
import { type DocumentFormat, write } from '../document/write.ts';
import { legendSection } from '../sections.ts';
import { LIVE_CAVEAT, LIVE_FIGURES, STANDINGS } from './words.ts';

const MOST_ROWS = 15;

export function renderStatement(statement: Statement, format: DocumentFormat): string {
  return write(format, statementDocument(statement));
}

export function statementDocument(statement: Statement): Document {
  return document(
    ['Live traffic', describePeriod(statement)].filter(Boolean).join(' '),
    unknownRoutesNotice(statement),
    figures(statement),
    roundsSection(statement),
    patternsSection(statement),
    judgeSection(statement),
    testRunSection(statement),
    legendSection(Object.values(LIVE_FIGURES), [LIVE_CAVEAT]),
  );
}

function figures(statement: Statement): Block[] {
  const { summary, silent_error_rate: estimate, covered, not_covered, checked, found } = statement;
  return headline({
    summary,
    estimate: estimate ?? { rate: null, low: null, high: null },
    remark: not_covered > 0 ? 'It speaks only for the covered records.' : undefined,
    figures: [
      { ...LIVE_FIGURES.silent_error_rate, value: estimate ? describeEstimate(estimate) : 'not measured yet' },
      { ...LIVE_FIGURES.straight_through, value: statement.straight_through },
      { ...LIVE_FIGURES.covered, value: covered },
      { ...LIVE_FIGURES.not_covered, value: not_covered },
      { ...LIVE_FIGURES.checked, value: checked },
      { ...LIVE_FIGURES.found, value: found },
      { ...LIVE_FIGURES.undecided, value: statement.cant_tell + statement.passed_over },
      { ...LIVE_FIGURES.failed_calls, value: statement.failed_calls },
    ],
  });
}

function unknownRoutesNotice({ unknown_routes: routes }: Statement): Block[] {
  if (routes.length === 0) return [];
  return notice(
    'warn',
    'Routes with no meaning set',
    paragraph('These records may have gone out unseen, and no round can draw them.', [
      'Say where each route leads in ',
      link("the workflow's settings", { page: '/settings' }),
      '.',
      hint('There, choose "Add a route".'),
    ]),
    long(routes, { most: MOST_ROWS }, (shown) =>
      table(shown, ['Route', ({ route }) => route], ['Records', ({ records }) => records]),
    ),
  );
}

function roundsSection({ rounds }: Statement): Block[] {
  const lead = 'Each round is a random draw from the records that went out since the one before.';
  const rateOf = ({ silent_error_rate: estimate, standing }: RoundInPeriod): string =>
    estimate ? describeEstimate(estimate) : STANDINGS[standing];
  return section(
    { heading: 'Round by round', lead },
    rounds.some((round) => round.silent_error_rate) ? chart('rounds') : [],
    long(rounds.toReversed(), { most: MOST_ROWS }, (shown) =>
      table(
        shown,
        ['Round', ({ number }) => `Round ${number}`],
        ['Drawn', ({ drawn_at }) => drawn_at.slice(0, 10)],
        ['Records', ({ records }) => thousands(records), 'right'],
        ['Checked', (round) => (round.silent_error_rate ? round.checked : undefined)],
        ['Found', (round) => (round.silent_error_rate ? round.found : undefined)],
        ['Silent error rate', rateOf],
      ),
    ),
  );
}

function patternsSection({ patterns }: Statement): Block[] {
  const lead = 'These count the errors that the checks found, not all that there are.';
  return section(
    { heading: 'What went wrong', lead },
    long(patterns, { most: MOST_ROWS }, (shown) =>
      table(
        shown,
        ['Output', ({ output }) => output],
        ['Mistake', describePattern],
        ['Records', ({ records }) => records],
      ),
    ),
  );
}

function describePattern({ kind, value, should_be }: ErrorPattern): string {
  if (kind === 'uncorrected') return `Said ${quote(value!)}, and the check gave no other answer`;
  if (kind === 'missing') return should_be === null ? 'Left out' : `Left out ${quote(should_be)}`;
  if (value === null) return 'Wrong';
  return should_be === null ? `Wrongly said ${quote(value)}` : `Said ${quote(value)} for ${quote(should_be)}`;
}

function judgeSection({ judge, covered, checked, found, estimated_errors }: Statement): Block[] {
  if (!judge) return [];
  const lead = 'Suspects are checked more often and weighted to match, so a poor judge cannot bias the rate.';
  const others = {
    suspects: covered - judge.suspects,
    checked: checked - judge.checked,
    found: found - judge.found,
    estimated_errors: estimated_errors! - judge.estimated_errors,
  };
  return section(
    { heading: 'Suspects', lead },
    table(
      [
        { name: 'Suspects', ...judge },
        { name: 'Others', ...others },
      ],
      ['', ({ name }) => name],
      ['Records', ({ suspects }) => thousands(suspects), 'right'],
      ['Checked', (row) => row.checked],
      ['Found', (row) => row.found],
      ['Estimated errors', (row) => thousands(Math.max(0, row.estimated_errors)), 'right'],
    ),
    paragraph(
      judge.share_of_errors !== null &&
        `Sending the ${describeCount(judge.suspects, 'suspect')} to a person would have caught about ${percent(judge.share_of_errors)} of the errors. That rests on only the ${describeCount(found, 'error')} found, so the others may well hold more.`,
    ),
  );
}

function testRunSection({ test_run: run, silent_error_rate: estimate }: Statement): Block[] {
  if (!run || !estimate) return [];
  return section(
    { heading: 'Beside the test', lead: 'A key and real traffic hold different records, so the two rates can differ.' },
    table(
      [
        { where: 'Live traffic', rate: describeEstimate(estimate) },
        { where: ['Test run ', link(run.name, { run: run.name })], rate: describeRate(run.silent_error_rate) },
      ],
      ['Records', ({ where }) => where],
      ['Silent error rate', ({ rate }) => rate],
    ),
  );
}
