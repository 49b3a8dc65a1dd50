import { FINDINGS, type FindingCode } from '../../../engine/codes.ts';
import type { Findings, Report } from '../../../engine/schemas/report.ts';
import { errorPatternsSection, reviewPatternsSection } from '../../../views/report/findings.ts';
import { FIGURES, TERMS, type Wording } from '../../../views/words/figures.ts';
import { describeCounts } from '../../../views/words/report.ts';
import { Blocks } from '../../common/parts/blocks.tsx';
import { Card, Fold } from '../../common/parts/sections.tsx';
import { Table } from '../../common/parts/table.tsx';
import { capitalized, sentence } from '../../common/parts/text.tsx';
import type { Html } from '../../common/render.ts';
import { Judgments } from './judgments.tsx';

const UNFOLDED = 8;

export function FindingsCard({ wording, findings }: { wording: Wording; findings: Findings }): Html | null {
  const { count, records, by_severity, by_type } = findings;
  if (count === 0) return null;
  // A fold is not worth opening for a row or two.
  const shown = records.length > UNFOLDED + 2 ? UNFOLDED : records.length;
  const rest = records.slice(shown);
  return (
    <Card
      title={`${wording.label} (${count})`}
      lead={`${sentence(wording.meaning)} Worst first: ${describeCounts(by_severity)}.`}
    >
      <Judgments of={records.slice(0, shown)} />
      {rest.length > 0 && (
        <Fold title={`The ${count > records.length ? 'next' : 'other'} ${rest.length}`}>
          <Judgments of={rest} />
        </Fold>
      )}
      <Fold title="Counted by kind">
        <Table
          rows={Object.entries(by_type) as [FindingCode, number][]}
          columns={[
            ['Kind', ([code]) => capitalized(FINDINGS[code].meaning)],
            ['Code', ([code]) => <code>{code}</code>],
            ['Records', ([, records]) => records],
          ]}
        />
      </Fold>
    </Card>
  );
}

export function ErrorPatterns({ report: { patterns } }: { report: Report }): Html | null {
  if (patterns.silent_errors.length === 0) return null;
  return (
    <Card
      title="Why the silent errors happened"
      lead={`The values that were most often missing or wrong. “${TERMS.set_aside.label}” means that ${TERMS.set_aside.meaning}.`}
    >
      <Blocks of={errorPatternsSection(patterns.silent_errors)} />
    </Card>
  );
}

export function ReviewPatterns({ report: { patterns, headline } }: { report: Report }): Html | null {
  if (patterns.needless_reviews.values.length === 0) return null;
  return (
    <Card
      title={`${FIGURES.needless_reviews.label} (${headline.needless_reviews})`}
      lead={`${sentence(FIGURES.needless_reviews.meaning)} These are the values that they had applied.`}
    >
      <Blocks of={reviewPatternsSection(patterns.needless_reviews, headline.needless_reviews)} />
    </Card>
  );
}
