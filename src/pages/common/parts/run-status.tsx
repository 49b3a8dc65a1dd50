import { isOutage, putsHeadlineInDoubt } from '../../../engine/report/usable.ts';
import type { Headline, Message, Release } from '../../../engine/schemas/figures.ts';
import { isChosenBy } from '../../../services/runs/baseline.ts';
import type { DescribedRun } from '../../../services/schemas/runs.ts';
import type { Baseline } from '../../../store/baselines.ts';
import type { Html } from '../render.ts';
import { Badge } from './text.tsx';

export interface RunSummary {
  name: string;
  version: string | null;
  key: string | null;
  config: string;
  received: number;
  expected: number;
  missing: string[];
  refused: DescribedRun['refused'];
  headline: Headline | null;
  release: Release | null;
  warnings: Message[];
  notes: Message[];
  note: string | null;
  discarded: string | null;
  created_at: string;
  created_by: string;
}

/** A run with nothing to remark on has no status, so that a table of such runs can leave the column out. */
export function statusOf(run: RunSummary, baseline: Baseline | null = null): Html | undefined {
  const { headline, release, refused } = run;
  const badges = [
    !headline && <Badge tone="info">{`collecting: ${run.received} of ${run.expected}`}</Badge>,
    refused.some(({ resolved }) => !resolved) && <Badge tone="bad">records refused</Badge>,
    isChosenBy(run, baseline) && <Badge tone="good">baseline</Badge>,
    run.discarded !== null && <Badge>discarded</Badge>,
    headline && run.warnings.some(putsHeadlineInDoubt) && (
      <Badge tone="warn">{isOutage(headline) ? 'outage' : 'in doubt'}</Badge>
    ),
    release && <Badge tone={release.passed ? 'good' : 'bad'}>{release.passed ? 'check passed' : 'check failed'}</Badge>,
  ].filter(Boolean);
  return badges.length > 0 ? <span class="badges">{badges}</span> : undefined;
}
