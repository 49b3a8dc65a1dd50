import type { LaterRows } from '../../engine/report/later-rows.ts';
import { LIMITS } from '../../limits.ts';
import { laterRowsBlocks } from '../../views/report/later-rows.ts';
import { Blocks } from '../common/parts/blocks.tsx';
import { addressesFrom, pathIn, RunFrame, type RunInView } from '../common/parts/run-frame.tsx';
import { Card, Pager } from '../common/parts/sections.tsx';
import type { Html } from '../common/render.ts';

export function laterRowsPath(at: RunInView, from: number): string {
  return pathIn(at, '/lists', { from: String(from) });
}

export function LaterRowsPage({ at, from, rows }: { at: RunInView; from: number; rows: LaterRows }): Html {
  const blocks = laterRowsBlocks(at.run.name, rows);
  return (
    <RunFrame at={at} tab="Report" here={(other) => laterRowsPath(other, from)}>
      <Card
        title={`The report's lists, from row ${from + 1}`}
        lead={blocks.length === 0 ? 'No list has more to show.' : undefined}
      >
        <a href={pathIn(at, '')}>Back to the report</a>
      </Card>
      <Blocks of={blocks} addresses={addressesFrom(at)} />
      <Pager next={rows.mayGoOn ? laterRowsPath(at, from + LIMITS.reportRows) : undefined} />
    </RunFrame>
  );
}
