import type { Dice } from './dice.ts';
import { WILD_TEXT, wildValue } from './wild.ts';

type Container = Record<string, unknown>;

const isContainer = (value: unknown): value is Container => typeof value === 'object' && value !== null;

/** A copy with a few slips in it. */
export function mutateJson<T>(dice: Dice, value: T): T {
  const root = { value: structuredClone(value) };
  do {
    const places = placesIn(root);
    const [parent, name] = dice.pick(places);
    const [otherParent, otherName] = dice.pick(places);
    const slips = [
      () => put(parent, name, wildValue(dice)),
      () => put(parent, name, dice.pick(WILD_TEXT)),
      () => put(parent, name, structuredClone(otherParent[otherName])),
      () => put(parent, name, dice.pick([[parent[name]], JSON.stringify(parent[name]), { value: parent[name] }])),
      () => (Array.isArray(parent) ? parent.push(parent[name]) : put(parent, dice.pick(WILD_TEXT), parent[name])),
      () => (Array.isArray(parent) ? parent.splice(Number(name), 1) : parent !== root && delete parent[name]),
    ];
    dice.pick(slips)();
  } while (dice.chance(0.3));
  return root.value;
}

/** Plain assignment would set the prototype, where JSON makes a field called `__proto__`. */
export function put(parent: Container, name: string, value: unknown) {
  Object.defineProperty(parent, name, { value, enumerable: true, writable: true, configurable: true });
}

function placesIn(parent: Container): [Container, string][] {
  return Object.entries(parent).flatMap(([name, inner]) => [
    [parent, name],
    ...(isContainer(inner) ? placesIn(inner) : []),
  ]);
}

/** A copy with one word respelt wherever it stands, so that a config, a key and runs still agree. */
export function respell<T>(value: T, word: string, spelling: string): T {
  return JSON.parse(JSON.stringify(value).replaceAll(JSON.stringify(word), () => JSON.stringify(spelling)));
}

/** A copy damaged as files are: cut short, spliced, or with stray bytes. */
export function mutateBytes(dice: Dice, bytes: Uint8Array): Uint8Array {
  const start = dice.below(dice.chance(0.3) ? Math.min(bytes.length, 100) : bytes.length);
  const end = start + dice.below(dice.pick([2, 20, 400]));
  const [before, piece, after] = [bytes.subarray(0, start), bytes.subarray(start, end), bytes.subarray(end)];
  const damaged = Buffer.concat(
    dice.pick([
      [before],
      [before, after],
      [before, piece, piece, after],
      [before, piece.map(() => dice.below(256)), after],
      [before, Buffer.from(dice.pick(WILD_TEXT)), after],
      [before, Buffer.from(dice.pick([...',;\t"\n[]{}&=<>'])), piece, after],
      [Buffer.from(`\ufeff${Buffer.from(bytes)}`, dice.pick(['utf8', 'utf16le', 'latin1']))],
    ]),
  );
  return dice.chance(0.2) ? mutateBytes(dice, damaged) : damaged;
}
