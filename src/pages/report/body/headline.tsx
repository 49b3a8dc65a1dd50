import type { Headline, Release } from '../../../engine/schemas/figures.ts';
import type { Report } from '../../../engine/schemas/report.ts';
import { describeRange, percent } from '../../../engine/words.ts';
import { FIGURE_NAMES, FIGURES, type FigureName, notMeasured } from '../../../views/words/figures.ts';
import { describeOneRecord, describeResult, RELEASE_PASSED } from '../../../views/words/report.ts';
import { RangeRuler, RateFigure } from '../../common/parts/rate.tsx';
import { Messages, Notice, sentence } from '../../common/parts/text.tsx';
import type { Html } from '../../common/render.ts';

export function SilentErrorRate({ report }: { report: Report }): Html {
  const rate = report.headline.silent_error_rate;
  return (
    <section class="card hero">
      <div>
        <h2>{FIGURES.silent_error_rate.label}</h2>
        {rate.rate !== null && <p class="figure">{percent(rate.rate)}</p>}
        <p>{describeResult(report)}</p>
      </div>
      {rate.rate !== null && (
        <div>
          <RangeRuler rate={rate} />
          <p class="muted">
            Allowing for chance, the true rate is likely in the range <b>{describeRange(rate)}</b>.{' '}
            {describeOneRecord(report)}
          </p>
        </div>
      )}
    </section>
  );
}

export function OtherFigures({ headline, reasons }: { headline: Headline; reasons?: Record<string, string> }): Html {
  const show = (name: FigureName): Html => {
    const figure = headline[name];
    if (figure === null) return <p class="muted">{notMeasured(name, reasons)}</p>;
    return typeof figure === 'number' ? <b>{figure}</b> : <RateFigure rate={figure} />;
  };
  return (
    <div class="tiles">
      {FIGURE_NAMES.filter((name) => name !== 'silent_error_rate').map((name) => (
        <section class={typeof headline[name] === 'number' ? 'tile count' : 'tile'}>
          <h3>{FIGURES[name].label}</h3>
          {show(name)}
          <p class="meaning">{sentence(FIGURES[name].meaning)}</p>
        </section>
      ))}
    </div>
  );
}

export function ReleaseCheck({ release }: { release: Release | null }): Html | null {
  if (!release) return null;
  if (!release.passed) return <Messages tone="bad" title="Release check: failed" of={release.reasons} />;
  return (
    <Notice tone="good" title="Release check: passed">
      <p>{RELEASE_PASSED}</p>
    </Notice>
  );
}
