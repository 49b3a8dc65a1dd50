import { parseArgs } from 'node:util';

/** A command's options, which are all whole numbers, with their defaults. */
export function wholeNumbers<Name extends string>(defaults: Record<Name, number>) {
  const options = Object.fromEntries(Object.keys(defaults).map((name) => [name, { type: 'string' as const }]));
  const given = Object.entries(parseArgs({ options }).values).map(([name, text]) => {
    if (!/^\d{1,9}$/.test(String(text))) throw new Error(`--${name} takes a whole number.`);
    return [name, Number(text)];
  });
  return { ...defaults, ...Object.fromEntries(given) } as Record<Name, number>;
}
