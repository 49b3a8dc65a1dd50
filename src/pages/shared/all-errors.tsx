import * as z from 'zod';
import { sortedJson } from '../../engine/canonical.ts';
import { describeJudgment } from '../../engine/findings.ts';
import { filterTest, inOrder } from '../../engine/report/record-list.ts';
import type { Judgment, Report } from '../../engine/schemas/report.ts';
import { LIMITS } from '../../limits.ts';
import type { Shared } from '../../services/reporting/shares.ts';
import { entries } from '../../views/document/blocks.ts';
import type { LinkTarget } from '../../views/document/inline.ts';
import { recordEntry } from '../../views/record-entry.ts';
import { FINDING_KINDS, type FindingKind, worstFirst } from '../../views/report/findings.ts';
import { MISTAKE_WORDS } from '../../views/words/figures.ts';
import { Blocks } from '../common/parts/blocks.tsx';
import { Card, Pager } from '../common/parts/sections.tsx';
import { withQuery } from '../common/paths.ts';
import type { Html } from '../common/render.ts';
import type { SharedProps } from './report.tsx';

// A reader from outside the team cannot open the run's records, so the link itself has to reach every error.

const AT_ONCE = LIMITS.reportRows;

export const SharedList = z.object({ list: z.enum(FINDING_KINDS).optional() });

/** A report lists only its worst errors, and a reader from outside has no Records tab for the rest. */
export function withMoreErrors(shared: Shared): Report {
  const { report } = shared;
  const lists = FINDING_KINDS.map((kind) => [kind, { ...report[kind], records: errorsFrom(shared, kind, 0) }]);
  return { ...report, ...Object.fromEntries(lists) };
}

/** Of all that a report links to, only its whole lists of errors have an address within a share link. */
export function sharedAddress(path: string, target: LinkTarget): string | undefined {
  if (!('run' in target) || target.record !== undefined) return undefined;
  const list = FINDING_KINDS.find((kind) => sortedJson(worstFirst(kind)) === sortedJson(target.filter));
  return list && withQuery(path, { list });
}

export function ErrorList({ shared, path, list, from }: Required<SharedProps>): Html {
  const { run, [list]: findings } = shared.report;
  const errors = errorsFrom(shared, list, from);
  const to = from + errors.length;
  return (
    <Card
      title={`${MISTAKE_WORDS[list].label} (${findings.count})`}
      lead={errors.length === 0 ? 'There are no more.' : `Worst first: ${from + 1} to ${to}.`}
    >
      <a href={path}>Back to the report</a>
      <Blocks of={entries(errors.map((judgment) => recordEntry(judgment, run)))} />
      <Pager
        first={from > 0 ? withQuery(path, { list }) : undefined}
        next={to < findings.count ? withQuery(path, { list, from: String(to) }) : undefined}
      />
    </Card>
  );
}

function errorsFrom({ setup, judgments }: Shared, kind: FindingKind, from: number): Judgment[] {
  const filter = worstFirst(kind);
  const errors = inOrder(setup, judgments.filter(filterTest(setup, filter)), filter);
  return errors.slice(from, from + AT_ONCE).map((judged) => describeJudgment(setup, judged));
}
