import type { RouteClass } from '../../engine/codes.ts';
import { comparedIn, type Judged } from '../../engine/judgment.ts';
import { MISTAKES } from '../../engine/mistakes.ts';
import type { Setup } from '../../engine/setup.ts';
import type { Tone } from '../../views/document/inline.ts';
import { type ShownValue, sidesOf } from '../../views/sides.ts';
import { Table } from '../common/parts/table.tsx';
import type { Html } from '../common/render.ts';

const CLASS_MEANINGS: Record<RouteClass, string> = {
  auto: 'goes out unseen',
  review: 'goes to a person',
  block: 'is blocked',
  exclude: 'is dropped as a duplicate',
};

export function RunBesideKey({ setup, judged }: { setup: Setup; judged: Judged }): Html {
  const outputs = setup.outputs
    .filter((output) => !output.isRoute)
    .map((output) => ({ name: output.name, ...sidesOf(output, comparedIn(judged, output)) }));
  return (
    <div class="sides">
      <Table
        rows={[
          { name: 'Route', ...routeSides(judged), blank: 'does not say' },
          ...outputs.map((row) => ({ ...row, blank: 'nothing' })),
        ]}
        columns={[
          ['Part', ({ name }) => name],
          ['The run', ({ stated }) => <Values of={stated} tone="bad" blank="nothing" />],
          ['The key', ({ expected, blank }) => <Values of={expected} tone="good" blank={blank} />],
        ]}
      />
    </div>
  );
}

function routeSides(judged: Judged): ReturnType<typeof sidesOf> {
  const { record, went, expected, expectedRoute } = judged;
  const atFault = expected !== null && MISTAKES.misroutes(judged);
  const shown = (text: string, remark: string): ShownValue[] => [
    { pieces: [{ text, differs: false }], atFault, remark },
  ];
  return {
    stated: shown(record.route, (atFault ? 'differs: ' : '') + CLASS_MEANINGS[went]),
    expected: expected === null ? [] : shown(expectedRoute ?? expected, CLASS_MEANINGS[expected]),
  };
}

function Values({ of, tone, blank }: { of: ShownValue[]; tone: Tone; blank: string }): Html {
  if (of.length === 0) return <span class="muted">{blank}</span>;
  return (
    <ul class="values">
      {of.map(({ pieces, atFault, remark }) => (
        <li>
          <span class={atFault ? `value ${tone}` : 'value'}>
            {pieces.every(({ text }) => text === '') && <span class="muted">{blank}</span>}
            {pieces.map(({ text, differs }) => (differs ? <mark>{text}</mark> : text))}
          </span>
          {remark && <small>{remark}</small>}
        </li>
      ))}
    </ul>
  );
}
