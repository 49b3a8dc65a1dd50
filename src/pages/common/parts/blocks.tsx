import type { Block } from '../../../views/document/blocks.ts';
import type { Html } from '../render.ts';
import { Table } from './table.tsx';

/** The body of a section that the text and Markdown renderings have too. The page gives it a heading of its own. */
export function Blocks({ of }: { of: readonly Block[] }): Html {
  return <>{of.map(show)}</>;
}

function show(block: Block): Html | null {
  if (block.kind === 'paragraph') return <p>{block.text}</p>;
  if (block.kind !== 'table') return null;
  return (
    <Table
      rows={[...block.columns[0]!.cells.keys()]}
      columns={block.columns.map(({ title, cells, align }) => [title, (row: number) => cells[row], align])}
    />
  );
}
