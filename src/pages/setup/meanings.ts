import { quote } from '../../engine/words.ts';
import { Vocabulary } from '../../intake/cells/vocabulary.ts';
import { countValues } from '../../intake/survey.ts';
import { Refusal } from '../../refusal.ts';
import { guessClass } from './guesses.ts';
import type { Picks } from './picks.ts';
import type { Fields } from './prefill.ts';
import { blame, type Side, type Sources } from './sources.ts';
import type { RouteSeen } from './steps/routes.tsx';

/** The values in the picked columns whose meaning a person has to give. */
interface Seen {
  routes: RouteSeen[];
  /** For each output. A set has none. */
  labels: string[][];
}

type Counts = Map<string, number>;

/** More than this is a sign of the wrong column, and too many to ask about. */
const MOST = { routes: 30, labels: 200 };

export async function valuesSeen(sources: Sources, { id, route, gold, outputs }: Picks): Promise<Seen> {
  const labelled = outputs.filter((output) => output.type !== 'set');
  const keyColumns = [...labelled.map((output) => output.key), ...(gold ? [gold] : [])];
  const inKey = await countsByColumn(sources, 'key', id, keyColumns);
  const inRun = await countsByColumn(sources, 'run', id, [...labelled.map((output) => output.run), route]);
  return {
    routes: routesIn(route, inRun.get(route)!, gold ? inKey.get(gold)! : new Map()),
    labels: outputs.map(({ type, key, run }) =>
      type === 'set' ? [] : labelsIn(run, inRun.get(run)!, inKey.get(key)!),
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

async function countsByColumn(
  sources: Sources,
  side: Side,
  id: string,
  columns: string[],
): Promise<Map<string, Counts>> {
  const counts = await countValues(sources[side], id, columns).catch(blame(side));
  return new Map(columns.map((column, i) => [column, counts[i]!]));
}

/** Each of the run's spellings is asked about, as the workflow may treat them differently. */
function routesIn(column: string, inRun: Counts, inKey: Counts): RouteSeen[] {
  requireFew('routes', column, inRun, inKey);
  const all = mergeSpellings(inKey, inRun);
  return namesIn(all).map((name) => ({ name, inRun: inRun.get(name) ?? 0, inKey: all.get(name)! }));
}

/** Two spellings of a label would be graded as two labels, so only one is listed. */
function labelsIn(column: string, inRun: Counts, inKey: Counts): string[] {
  requireFew('labels', column, inRun, inKey);
  return namesIn(mergeSpellings(inKey, mergeSpellings(inRun)));
}

/** A file's counts under the names that they will be read as: the known ones, or else the commonest spelling. */
function mergeSpellings(counts: Counts, known: Counts = new Map()): Counts {
  const merged = new Map([...known.keys()].map((name) => [name, 0]));
  for (const [text, count] of [...counts].sort(([, a], [, b]) => b - a)) {
    const names = new Vocabulary(merged.keys());
    const saved = names.savedAs(text);
    // A file that has both 1.1 and 1.10 means two things by them.
    const name = (saved !== undefined && !counts.has(saved) ? saved : names.typedAs(text)) ?? text;
    merged.set(name, (merged.get(name) ?? 0) + count);
  }
  return merged;
}

function requireFew(kind: keyof typeof MOST, column: string, inRun: Counts, inKey: Counts): void {
  const { size } = new Set([...inRun.keys(), ...inKey.keys()]);
  if (size <= MOST[kind]) return;
  const detail = `${quote(column)} has ${size} different values, and the set-up takes ${MOST[kind]} ${kind}. Is it the right column?`;
  throw new Refusal(422, 'bad_setting', detail);
}

function namesIn(counts: Counts): string[] {
  return [...counts.keys()].sort(new Intl.Collator('en', { numeric: true }).compare);
}
