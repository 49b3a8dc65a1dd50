import type { Child } from 'hono/jsx';
import { type Block, fold, type ListEntry, paragraph } from '../../../views/document/blocks.ts';
import { isRate } from '../../../views/document/columns.ts';
import { link } from '../../../views/document/inline.ts';
import type { Html } from '../render.ts';
import { HeadlineFigures } from './headline.tsx';
import { type Addresses, Inline } from './inline.tsx';
import { Card, Fold, Notice, Terms } from './sections.tsx';
import { Table } from './table.tsx';

const UNFOLDED = 10;

interface Setting {
  /** Without addresses nothing is linked, which suits a reader from outside the team. */
  addresses?: Addresses;
  /** A document only names the place for a chart, because text and Markdown cannot draw one. */
  charts?: Record<string, Child>;
}

export function Blocks({ of, ...setting }: { of: readonly Block[] } & Setting): Html {
  return <>{of.map((block) => show(block, setting))}</>;
}

function show(block: Block, setting: Setting): Child {
  const { addresses, charts } = setting;
  const inside = 'blocks' in block && <Blocks of={block.blocks} {...setting} />;
  switch (block.kind) {
    case 'section':
      return (
        <Card title={<Inline text={block.heading} addresses={addresses} />} lead={block.lead}>
          {inside}
        </Card>
      );
    case 'notice':
      return (
        <Notice tone={block.tone} title={block.heading}>
          {inside}
        </Notice>
      );
    case 'fold':
      return <Fold title={block.heading}>{inside}</Fold>;
    case 'paragraph':
      return (
        <p>
          <Inline text={block.text} addresses={addresses} />
        </p>
      );
    case 'list':
      return (
        <ul>
          {block.items.map((item) => (
            <li>
              <Inline text={item} addresses={addresses} />
            </li>
          ))}
        </ul>
      );
    case 'terms':
      return <Terms of={block.terms} />;
    case 'entries':
      return (
        <ul class="entries">
          {block.entries.map((entry) => (
            <EntryItem entry={entry} addresses={addresses} />
          ))}
        </ul>
      );
    case 'table':
      return <BlockTable block={block} addresses={addresses} />;
    case 'chart':
      return charts?.[block.name];
    case 'headline':
      return <HeadlineFigures headline={block} addresses={addresses} />;
    case 'long':
      return <Blocks of={folded(block)} {...setting} />;
  }
}

function EntryItem({ entry: { name, summary, details, mark }, addresses }: { entry: ListEntry } & Setting): Html {
  return (
    <li>
      <b>
        <Inline text={name} addresses={addresses} />
      </b>
      <div>
        <Inline text={summary} addresses={addresses} />
        {details.map((detail) => (
          <small>
            <Inline text={detail} addresses={addresses} />
          </small>
        ))}
      </div>
      {mark && (
        <div>
          <Inline text={mark} addresses={addresses} />
        </div>
      )}
    </li>
  );
}

function BlockTable({ block: { columns }, addresses }: { block: Block & { kind: 'table' } } & Setting): Html | null {
  return (
    <Table
      rows={[...columns[0]!.cells.keys()]}
      columns={columns.map(({ title, cells, align }) => [
        title,
        (row: number) => {
          const cell = cells[row]!;
          return isRate(cell) || typeof cell === 'number' || cell === '' ? (
            cell
          ) : (
            <Inline text={cell} addresses={addresses} />
          );
        },
        align,
      ])}
    />
  );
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
