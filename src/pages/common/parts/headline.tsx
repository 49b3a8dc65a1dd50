import { describeRange, percent } from '../../../engine/words.ts';
import type { HeadlineBlock } from '../../../views/document/blocks.ts';
import { isRate } from '../../../views/document/columns.ts';
import { link, plainText, sentence, type Text } from '../../../views/document/inline.ts';
import type { Html } from '../render.ts';
import type { TextWriter } from './inline.tsx';
import { RangeRuler, RateFigure } from './rate.tsx';

type Figure = HeadlineBlock['figures'][number];

export function HeadlineFigures({ headline, write }: { headline: HeadlineBlock; write: TextWriter }): Html {
  const { summary, estimate, remark, figures } = headline;
  const [main, ...others] = figures;
  return (
    <>
      <section class="card hero">
        <div>
          <h2>{write(labelOf(main!))}</h2>
          {estimate.rate !== null && <p class="figure">{percent(estimate.rate)}</p>}
          <p>{summary}</p>
        </div>
        {estimate.rate !== null && (
          <div>
            <RangeRuler rate={estimate} />
            <p class="muted">
              Allowing for chance, the true rate is likely in the range <b>{describeRange(estimate)}</b>. {remark}
            </p>
          </div>
        )}
      </section>
      <div class="tiles">
        {others.map((figure) => (
          <section class={typeof figure.value === 'number' ? 'tile count' : 'tile'}>
            <h3>{write(labelOf(figure))}</h3>
            <TileValue {...figure} />
            <p class="meaning">{sentence(figure.meaning)}</p>
          </section>
        ))}
      </div>
    </>
  );
}

function labelOf({ label, records }: Figure): Text {
  return records ? link(label, records) : label;
}

function TileValue({ value }: Figure): Html {
  if (isRate(value)) return <RateFigure rate={value} />;
  if (typeof value === 'number') return <b>{value}</b>;
  return <p class="muted">{plainText(value)}</p>;
}
