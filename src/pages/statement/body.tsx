import type { Statement } from '../../engine/schemas/live.ts';
import { statementDocument } from '../../views/live/statement.ts';
import { RoundsPlot } from '../common/charts/rounds.tsx';
import { Blocks } from '../common/parts/blocks.tsx';
import type { Addresses } from '../common/parts/inline.tsx';
import type { Html } from '../common/render.ts';

export function StatementBody({ statement, addresses }: { statement: Statement; addresses?: Addresses }): Html {
  const charts = { rounds: <RoundsPlot rounds={statement.rounds} limit={statement.limit} /> };
  return <Blocks of={statementDocument(statement).blocks} addresses={addresses} charts={charts} />;
}
