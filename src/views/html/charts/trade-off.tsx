import type { Headline } from '../../../engine/schemas/figures.ts';
import { plural } from '../../../engine/words.ts';
import { MISTAKES, reviewsIn } from '../../words/figures.ts';
import type { Html } from '../render.ts';
import { axisOver } from './axis.ts';
import { across, type LegendEntry, Plot, up } from './plot.tsx';

export interface Option {
  name: string;
  /** Written beside the dot. */
  tag: string;
  headline: Headline;
}

export interface Series {
  mark: string;
  meaning: string;
  options: readonly Option[];
  joined?: boolean;
}

const errorsIn = (headline: Headline): number => headline.silent_error_rate.count;

/** Later series are drawn over earlier ones. */
export function TradeOffPlot({ series }: { series: readonly Series[] }): Html {
  const shown = series.filter(({ options }) => options.length > 0);
  const all = shown.flatMap(({ options }) => options);
  const reviews = all.map(({ headline }) => reviewsIn(headline));
  const x = axisOver(Math.min(...reviews), Math.max(...reviews), 1);
  // One more, so that the highest dot's tag stays inside the plot.
  const y = axisOver(0, 1 + Math.max(...all.map(({ headline }) => errorsIn(headline))), 1);
  const place = ({ headline }: Option): [string, string] => [across(x, reviewsIn(headline)), up(y, errorsIn(headline))];
  const tagged = withRoomForTags(all.toReversed(), place);
  // A phone has no room for the tags along a line.
  const crowded = new Set(shown.flatMap(({ joined, options }) => (joined ? options : [])));
  return (
    <Plot
      description="Silent errors against reviews, for the run as it was and for each other policy"
      x={{ axis: x, title: 'Records sent to a person', label: String }}
      y={{ axis: y, title: MISTAKES.silent_errors.label, label: String }}
      legend={shown.toReversed().map(({ mark, meaning }): LegendEntry => [mark, meaning])}
    >
      {shown.map(({ mark, options, joined }) => (
        <>
          {joined &&
            options.slice(1).map((option, i) => {
              const [[x1, y1], [x2, y2]] = [place(options[i]!), place(option)];
              return <line class="trend warn" x1={x1} y1={y1} x2={x2} y2={y2} />;
            })}
          {options.map((option) => (
            <circle class={mark} cx={place(option)[0]} cy={place(option)[1]} r="6">
              <title>{describe(option)}</title>
            </circle>
          ))}
        </>
      ))}
      {tagged.map((option) => (
        <text
          class={crowded.has(option) ? 'label roomy' : 'label'}
          x={place(option)[0]}
          y={place(option)[1]}
          dy="-11"
          text-anchor="middle"
        >
          {option.tag}
        </text>
      ))}
    </Plot>
  );
}

function describe({ name, headline }: Option): string {
  return `${name}: ${plural(errorsIn(headline), 'silent error')}, ${plural(reviewsIn(headline), 'review')}`;
}

/** The options whose tags can be written without covering an earlier one's. */
function withRoomForTags(options: Option[], place: (option: Option) => [string, string]): Option[] {
  const apart = (a: Option, b: Option): boolean =>
    [a.tag.length + b.tag.length + 1, 6].some(
      (gap, side) => Math.abs(Number.parseFloat(place(a)[side]!) - Number.parseFloat(place(b)[side]!)) >= gap,
    );
  const tagged: Option[] = [];
  for (const option of options) if (tagged.every((other) => apart(option, other))) tagged.push(option);
  return tagged;
}
