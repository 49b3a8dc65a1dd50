import { quote } from '../../engine/words.ts';
import { countValues, type Source } from '../../intake/survey.ts';
import { Refusal } from '../../refusal.ts';
import type { RouteSeen } from '../../views/html/setup/routes.tsx';
import { guessClass } from './guesses.ts';
import type { Picks } from './picks.ts';
import type { Fields } from './prefill.ts';

export type Sources = Record<'key' | 'run', Source>;

/** The values in the picked columns whose meaning a person has to give. */
interface Seen {
  routes: RouteSeen[];
  /** For each output. A set has none. */
  labels: string[][];
}

/** More than this is a sign of the wrong column, and too many to ask about. */
const MOST = { routes: 30, labels: 200 };

export async function valuesSeen(sources: Sources, { id, route, gold, outputs }: Picks): Promise<Seen> {
  const labelled = outputs.filter((output) => output.type !== 'set');
  const inKey = await countValues(sources.key, id, [...labelled.map((output) => output.key), ...(gold ? [gold] : [])]);
  const inRun = await countValues(sources.run, id, [...labelled.map((output) => output.run), route]);
  const distinct = (i: number, column: string, kind: keyof typeof MOST): string[] => {
    const names = [...new Set([...inRun[i]!.keys(), ...(inKey[i]?.keys() ?? [])])];
    if (names.length <= MOST[kind]) return names.sort(new Intl.Collator('en', { numeric: true }).compare);
    const detail = `${quote(column)} has ${names.length} different values, and the set-up takes ${MOST[kind]} ${kind}. Is it the right column?`;
    throw new Refusal(422, 'bad_setting', detail);
  };
  const last = labelled.length;
  return {
    routes: distinct(last, route, 'routes').map((name) => ({
      name,
      inRun: inRun[last]!.get(name) ?? 0,
      inKey: inKey[last]?.get(name),
    })),
    labels: outputs.map((output) =>
      output.type === 'set' ? [] : distinct(labelled.indexOf(output), output.run, 'labels'),
    ),
  };
}

export function guessMeanings({ routes, labels }: Seen): Fields {
  return [
    ['wrong_when', 'either'],
    ...routes.flatMap(
      ({ name }, i): Fields => [
        [`map.${i}.name`, name],
        [`map.${i}.goes`, guessClass(name)],
      ],
    ),
    ...labels.map((names, i): Fields[number] => [`labels.${i}`, names.join('\n')]),
  ];
}
