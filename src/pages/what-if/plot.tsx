import type { Headline } from '../../engine/schemas/figures.ts';
import { plural } from '../../engine/words.ts';
import { MISTAKE_WORDS, reviewsIn, silentErrorsIn } from '../../views/words/figures.ts';
import { axisOver } from '../common/charts/axis.ts';
import { across, type LegendEntry, LineThrough, Plot, type PlotPoint, up } from '../common/charts/plot.tsx';
import type { Html } from '../common/render.ts';

interface PlottedPolicy {
  name: string;
  tag: string;
  headline: Headline;
}

export interface Series {
  mark: string;
  meaning: string;
  policies: readonly PlottedPolicy[];
  joined?: boolean;
}

/** Later series are drawn over earlier ones. */
export function TradeOffPlot({ series }: { series: readonly Series[] }): Html {
  const shown = series.filter(({ policies }) => policies.length > 0);
  const all = shown.flatMap(({ policies }) => policies);
  const reviews = all.map(({ headline }) => reviewsIn(headline));
  const x = axisOver(Math.min(...reviews), Math.max(...reviews), 1);
  // The axis goes one higher, so that the highest dot's tag stays inside the plot.
  const y = axisOver(0, 1 + Math.max(...all.map(({ headline }) => silentErrorsIn(headline))), 1);
  const place = ({ headline }: PlottedPolicy): PlotPoint => [
    across(x, reviewsIn(headline)),
    up(y, silentErrorsIn(headline)),
  ];
  const tagged = withRoomForTags(all.toReversed(), place);
  // A phone has no room for the tags along a line.
  const crowded = new Set(shown.flatMap(({ joined, policies }) => (joined ? policies : [])));
  return (
    <Plot
      description="Silent errors against reviews, for the run as it was and for each other policy"
      x={{ axis: x, title: 'Records sent to a person', label: String }}
      y={{ axis: y, title: MISTAKE_WORDS.silent_errors.label, label: String }}
      legend={shown.toReversed().map(({ mark, meaning }): LegendEntry => [mark, meaning])}
    >
      {shown.map(({ mark, policies, joined }) => (
        <>
          {joined && <LineThrough mark="trend warn" places={policies.map(place)} />}
          {policies.map((policy) => (
            <circle class={mark} cx={place(policy)[0]} cy={place(policy)[1]} r="6">
              <title>{describe(policy)}</title>
            </circle>
          ))}
        </>
      ))}
      {tagged.map((policy) => (
        <text
          class={crowded.has(policy) ? 'label roomy' : 'label'}
          x={place(policy)[0]}
          y={place(policy)[1]}
          dy="-11"
          text-anchor="middle"
        >
          {policy.tag}
        </text>
      ))}
    </Plot>
  );
}

function describe({ name, headline }: PlottedPolicy): string {
  return `${name}: ${plural(silentErrorsIn(headline), 'silent error')}, ${plural(reviewsIn(headline), 'review')}`;
}

function withRoomForTags(policies: PlottedPolicy[], place: (policy: PlottedPolicy) => PlotPoint): PlottedPolicy[] {
  const apart = (a: PlottedPolicy, b: PlottedPolicy): boolean =>
    [a.tag.length + b.tag.length + 1, 6].some(
      (gap, side) => Math.abs(Number.parseFloat(place(a)[side]!) - Number.parseFloat(place(b)[side]!)) >= gap,
    );
  const tagged: PlottedPolicy[] = [];
  for (const policy of policies) if (tagged.every((other) => apart(policy, other))) tagged.push(policy);
  return tagged;
}
