import type { Child } from 'hono/jsx';
import { type Block, fold, type ListEntry, paragraph } from '../../../views/document/blocks.ts';
import { isRate, type TableCell, type TableColumn } from '../../../views/document/columns.ts';
import { link } from '../../../views/document/inline.ts';
import type { Html } from '../render.ts';
import { HeadlineFigures } from './headline.tsx';
import { type Addresses, type TextWriter, textWriter } from './inline.tsx';
import { Bullets, Card, Fold, Notice, Terms } from './sections.tsx';
import { type PageColumn, Table } from './table.tsx';

const UNFOLDED = 10;

interface BlocksProps {
  of: readonly Block[];
  /** Without addresses nothing is linked, which suits a reader from outside the team. */
  addresses?: Addresses;
  /** A document only names the place for a chart, because text and Markdown cannot draw one. */
  charts?: Record<string, Child>;
}

export function Blocks({ of, addresses, charts }: BlocksProps): Html {
  const write = textWriter(addresses);
  const draw = (block: Block): Child => {
    switch (block.kind) {
      case 'section':
        return (
          <Card title={write(block.heading)} lead={block.lead}>
            {block.blocks.map(draw)}
          </Card>
        );
      case 'notice':
        return (
          <Notice tone={block.tone} title={block.heading}>
            {block.blocks.map(draw)}
          </Notice>
        );
      case 'fold':
        return <Fold title={block.heading}>{block.blocks.map(draw)}</Fold>;
      case 'paragraph':
        return <p>{write(block.text)}</p>;
      case 'list':
        return <Bullets of={block.items.map(write)} />;
      case 'terms':
        return <Terms of={block.terms} />;
      case 'entries':
        return <ul class="entries">{block.entries.map((entry) => drawEntry(entry, write))}</ul>;
      case 'table':
        return drawTable(block.columns, write);
      case 'chart':
        return charts?.[block.name];
      case 'headline':
        return <HeadlineFigures headline={block} write={write} />;
      case 'long':
        return folded(block).map(draw);
    }
  };
  return <>{of.map(draw)}</>;
}

function drawEntry({ name, summary, details, mark }: ListEntry, write: TextWriter): Html {
  return (
    <li>
      <b>{write(name)}</b>
      <div>
        {write(summary)}
        {details.map((detail) => (
          <small>{write(detail)}</small>
        ))}
      </div>
      {mark && <div>{write(mark)}</div>}
    </li>
  );
}

function drawTable(columns: readonly TableColumn[], write: TextWriter): Html {
  const drawCell = (cell: TableCell) => (isRate(cell) || typeof cell === 'number' ? cell : cell && write(cell));
  const drawn = columns.map(
    ({ title, cells, align }): PageColumn<number> => [title, (row) => drawCell(cells[row]!), align],
  );
  return <Table rows={[...columns[0]!.cells.keys()]} columns={drawn} />;
}

function folded({ rows, total, all, slice }: Block & { kind: 'long' }): Block[] {
  // A fold is not worth opening for a row or two.
  const shown = rows > UNFOLDED + 2 ? UNFOLDED : rows;
  const cut = rows < total && `Showing the first ${rows} of ${total}.`;
  return [
    ...slice(0, shown),
    ...fold(`The ${cut ? 'next' : 'other'} ${rows - shown}`, slice(shown, rows)),
    ...paragraph(cut, cut && all && link(`See all ${total}`, all)),
  ];
}
